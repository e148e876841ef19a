import type { Board, Cursor, Intent, Point } from '@runelog/core';
import type { App, Screen } from '../app.ts';
import { keyHelp, marked, paragraph } from '../display.ts';
import { clamp, cycleOf, directionOf, isAccept, isCancel, wrapAround } from '../keys.ts';

/** How far a capital vi key, or Shift with an arrow, moves the cursor. */
const LEAP_CELLS = 5;

export function openCursor(
  app: App,
  cursor: Cursor,
  board: Board | undefined,
  follow: (intent: Intent) => void,
): void {
  const rows = board?.tiles.length ?? 1;
  const columns = board?.tiles[0]?.length ?? 1;
  let cell = cursor.from;
  let seen = cursor.inspect(cell);
  let stop = -1;

  function moveTo({ x, y }: Point): void {
    cell = { x: clamp(x, 0, columns - 1), y: clamp(y, 0, rows - 1) };
    seen = cursor.inspect(cell);
  }

  const screen: Screen = {
    display: ({ scene }) => ({
      scene: scene && { ...scene, board: board && { ...board, focus: cell } },
      marks: [...marked(seen.cells ?? [], 'path'), ...marked([cell], 'cursor')],
      messages: [paragraph(seen.text, 'white')],
      keys: [
        ...keyHelp(['Direction', 'move'], ['Shift', 'faster'], ['Tab', 'next thing']),
        ...(seen.intent ? keyHelp(['Enter', 'go there']) : []),
        ...keyHelp(['Esc', 'close']),
      ],
    }),
    press(key) {
      const unshifted = key.replace('shift+', '').toLowerCase();
      const direction = directionOf(unshifted);
      const cells = unshifted === key ? 1 : LEAP_CELLS;
      if (direction) {
        moveTo({ x: cell.x + direction.x * cells, y: cell.y + direction.y * cells });
      } else if (cycleOf(key) !== 0) {
        stop = wrapAround(stop + cycleOf(key), cursor.stops.length);
        moveTo(cursor.stops[stop] ?? cell);
      } else if (isCancel(key)) {
        app.close(screen);
      } else if (isAccept(key) && seen.intent) {
        app.close(screen);
        follow(seen.intent);
      }
    },
  };
  app.open(screen);
}
