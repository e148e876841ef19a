import type { Aim, Intent } from '@runelog/core';
import type { App, Screen } from '../app.ts';
import { keyHelp, marked } from '../display.ts';
import { cycleOf, directionOf, isAccept, isCancel, wrapAround } from '../keys.ts';

/** `again` is the key that opened it: pressing it twice strikes the first target. */
export function openAim(
  app: App,
  { title, from, targets }: Aim,
  again: string | undefined,
  follow: (intent: Intent) => void,
): void {
  let index = 0;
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
      const target = targets[index];
      const direction = directionOf(key);
      const pointedAt = targets.findIndex(
        ({ at }) =>
          Math.sign(at.x - from.x) === direction?.x && Math.sign(at.y - from.y) === direction.y,
      );
      index = pointedAt >= 0 ? pointedAt : wrapAround(index + cycleOf(key), targets.length);
      if (isCancel(key)) {
        app.close(screen);
      } else if (target && (isAccept(key) || key === again)) {
        app.close(screen);
        follow(target.intent);
      }
    },
  };
  app.open(screen);
}
