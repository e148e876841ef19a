import { type Board, type Cursor, fieldOf, type Point } from '@runelog/core';
import type { Screen } from '../app.ts';
import { keyHelp, marked, paragraph } from '../display.ts';
import { clamp, cycleOf, isAccept, isCancel, wrapAround } from '../keys.ts';
import type { Picking } from './aim.ts';

/** How far a capital vi key, or Shift with an arrow, moves the cursor. */
const LEAP_CELLS = 5;

export function openCursor(
  { app, keymap, follow }: Picking,
  cursor: Cursor,
  board: Board | undefined,
): void {
  const { width: columns, height: rows } = board ? fieldOf(board) : { width: 1, height: 1 };
  let cell = cursor.from;
  let seen = cursor.inspect(cell);
  let stop = -1;

  function moveTo({ x, y }: Point): void {
    cell = { x: clamp(x, 0, columns - 1), y: clamp(y, 0, rows - 1) };
    seen = cursor.inspect(cell);
  }

  function choose(): void {
    if (seen.intent) {
      app.close(screen);
      follow(seen.intent);
    }
  }

  const screen: Screen = {
    display: ({ scene }) => ({
      scene: scene && { ...scene, board: board && { ...board, focus: cell } },
      marks: [...marked(seen.cells ?? [], 'path'), ...marked([cell], 'cursor')],
      messages: [paragraph(seen.text, 'white')],
      keys: [
        ...keyHelp(['Direction', 'move'], ['Shift', 'faster'], ['Tab', 'next thing']),
        ...(seen.intent
          ? keyHelp(['Enter', seen.intent.kind === 'menu' ? 'more' : 'go there'])
          : []),
        ...keyHelp(['Esc', 'close']),
      ],
    }),
    press(key) {
      const unshifted = key.replace('shift+', '').toLowerCase();
      const direction = keymap.steering(unshifted);
      const cells = unshifted === key ? 1 : LEAP_CELLS;
      if (direction) {
        moveTo({ x: cell.x + direction.x * cells, y: cell.y + direction.y * cells });
      } else if (cycleOf(key) !== 0) {
        stop = wrapAround(stop + cycleOf(key), cursor.stops.length);
        moveTo(cursor.stops[stop] ?? cell);
      } else if (isCancel(key)) {
        app.close(screen);
      } else if (isAccept(key)) {
        choose();
      }
    },
    click(spot) {
      if (spot.kind !== 'cell') {
        app.close(screen);
      } else if (spot.x === cell.x && spot.y === cell.y) {
        choose();
      } else {
        moveTo(spot);
      }
    },
  };
  app.open(screen);
}
