import type { Aim, Intent, Point } from '@runelog/core';
import type { App, Screen } from '../app.ts';
import { keyHelp, marked, type Spot } from '../display.ts';
import { cycleOf, isAccept, isCancel, type Key, wrapAround } from '../keys.ts';
import type { Keymap } from '../settings/keymap.ts';

/** What a screen that picks something on the board needs. */
export interface Picking {
  readonly app: App;
  readonly keymap: Keymap;
  follow(intent: Intent): void;
}

/** `again` is the key that opened it: pressing it twice strikes the first target. */
export function openAim(
  { app, keymap, follow }: Picking,
  { title, from, targets }: Aim,
  again: Key | undefined,
): void {
  let index = 0;

  /** Returns whether a target is there, or would affect what is there. */
  function pointAt(spot: Spot): boolean {
    const isThere = ({ x, y }: Point): boolean =>
      spot.kind === 'cell' && x === spot.x && y === spot.y;
    const found = [
      targets.findIndex(({ at }) => isThere(at)),
      targets[index]?.area.some(isThere) ? index : -1,
      targets.findIndex(({ area }) => area.some(isThere)),
    ].find((candidate) => candidate >= 0);
    index = found ?? index;
    return found !== undefined;
  }

  function finish(isConfirmed: boolean): void {
    const target = targets[index];
    app.close(screen);
    if (target && isConfirmed) {
      follow(target.intent);
    }
  }

  const screen: Screen = {
    display(below) {
      const target = targets[index];
      const caption = [
        { text: `${title}. `, colour: 'yellow' as const },
        { text: target?.text ?? '' },
      ];
      return {
        ...below,
        marks: target && [...marked(target.area, 'area'), ...marked([target.at], 'cursor')],
        messages: [caption],
        keys: keyHelp(['Direction/Tab', 'target'], ['Enter', 'confirm'], ['Esc', 'cancel']),
      };
    },
    press(key) {
      if (isCancel(key) || isAccept(key) || key === again) {
        finish(!isCancel(key));
        return;
      }
      const direction = keymap.steering(key);
      const pointedAt = targets.findIndex(
        ({ at }) =>
          Math.sign(at.x - from.x) === direction?.x && Math.sign(at.y - from.y) === direction.y,
      );
      index = pointedAt >= 0 ? pointedAt : wrapAround(index + cycleOf(key), targets.length);
    },
    hover: pointAt,
    click(spot) {
      const isAgain = spot.kind === 'panel' && spot.row.action === keymap.nameOf(again ?? '');
      finish(pointAt(spot) || (isAgain && again !== undefined));
    },
  };
  app.open(screen);
}
