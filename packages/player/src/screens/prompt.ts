import { LIMITS } from '@runelog/core';
import type { App, Screen } from '../app.ts';
import { keyHelp } from '../display.ts';
import { typedInto } from '../keys.ts';

/** Asks for a line of text. Esc answers nothing, and so does an empty line unless there is a `draft`. */
export function prompt(
  app: App,
  title: string,
  onAnswer: (text: string) => void | Promise<void>,
  draft?: string,
): void {
  let typed = draft ?? '';
  const screen: Screen = {
    display: (below) => ({
      ...below,
      messages: below.messages && [],
      dialog: {
        style: below.scene ? 'menu' : 'banner',
        title,
        text: [],
        typed,
        rows: [],
      },
      keys: keyHelp(['Enter', 'done'], ['Esc', 'cancel']),
    }),
    async press(key) {
      typed = typedInto(typed, key, LIMITS.commandCharacters) ?? typed;
      if (key === 'enter' || key === 'escape') {
        app.close(screen);
      }
      if (key === 'enter' && (typed.trim() !== '' || draft !== undefined)) {
        await onAnswer(typed.trim());
      }
    },
  };
  app.open(screen);
}
