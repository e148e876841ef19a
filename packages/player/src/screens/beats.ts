import type { Message, Overlay, Scene } from '@runelog/core';
import type { App, Screen } from '../app.ts';
import { keyHelp, marked, type Paragraph } from '../display.ts';
import { spansOf } from '../message-log.ts';
import type { Played } from '../session.ts';

export const BEAT_MS = 400;

export function withOverlay(scene: Scene, { pictures = [], labels = [] }: Overlay = {}): Scene {
  const board = scene.board && {
    ...scene.board,
    pictures: [...(scene.board.pictures ?? []), ...pictures],
    labels: [...(scene.board.labels ?? []), ...labels],
  };
  return { ...scene, board };
}

export interface BeatSetting {
  sceneAt(state: unknown): Scene;
  /** Is given each message as it comes to be shown. */
  react(messages: readonly Message[]): void;
  readonly beatMs: number;
  /** What the player was told before this step. */
  readonly earlier: readonly Paragraph[];
  /** True when a banner waits underneath, which the key that skips the beats must not dismiss. */
  readonly hidesBanner: boolean;
}

/** Shows a step that is already in the log one blow at a time. */
export function showBeats(app: App, { messages, states }: Played, setting: BeatSetting): void {
  const { sceneAt, react, beatMs, earlier, hidesBanner } = setting;
  const beats = messages.flatMap(({ beat }, index) => (beat ? index : []));
  let told = 0;
  const tellUpTo = (end: number): void => {
    react(messages.slice(told, end));
    told = end;
  };
  const tellBeat = (): void => tellUpTo((beats[0] ?? messages.length) + 1);
  const close = (): void => app.close(screen);
  const screen: Screen = {
    isFleeting: !hidesBanner,
    tickMs: beatMs,
    tick() {
      beats.shift();
      tellBeat();
      if (beats.length === 0) {
        close();
      }
    },
    display({ buttons, keys }) {
      const index = beats[0] ?? 0;
      const { beat, at } = messages[index] ?? {};
      return {
        scene: withOverlay(sceneAt(states[index]), beat),
        marks: marked(at ? [at] : [], 'hit'),
        messages: [...earlier, spansOf(messages.slice(0, index + 1))],
        buttons,
        keys: hidesBanner ? keyHelp(['Any key', 'skip']) : keys,
      };
    },
    press: close,
    click: close,
  };
  if (beats.length > 0 && beatMs > 0) {
    app.open(screen, () => tellUpTo(messages.length));
    tellBeat();
  } else {
    tellUpTo(messages.length);
  }
}
