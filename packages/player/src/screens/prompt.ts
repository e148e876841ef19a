import { LIMITS } from '@runelog/core';
import type { App, Screen } from '../app.ts';
import { keyHelp } from '../display.ts';

/** Asks for a line of text. An empty line, like Esc, answers nothing. */
export function prompt(
  app: App,
  title: string,
  onAnswer: (text: string) => void | Promise<void>,
): void {
  const typed: string[] = [];
  const screen: Screen = {
    display: (below) => ({
      ...below,
      messages: below.messages && [],
      dialog: {
        style: 'menu',
        title,
        text: [[{ text: typed.join(''), colour: 'white' }, { text: '_' }]],
        rows: [],
      },
      keys: keyHelp(['Enter', 'done'], ['Esc', 'cancel']),
    }),
    async press(key) {
      const character = key === 'space' ? ' ' : key;
      const text = typed.join('').trim();
      if (key === 'backspace') {
        typed.pop();
      } else if ([...character].length === 1 && typed.length < LIMITS.commandCharacters) {
        typed.push(character);
      } else if (key === 'enter' || key === 'escape') {
        app.close(screen);
      }
      if (key === 'enter' && text !== '') {
        await onAnswer(text);
      }
    },
  };
  app.open(screen);
}
