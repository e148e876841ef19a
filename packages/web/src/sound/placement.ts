import { type Board, fieldOf, type Point } from '@runelog/core';

export interface Placement {
  /** From -1 at the left to 1 at the right. */
  readonly pan: number;
  readonly gain: number;
}

/** On a board that scrolls, how many tiles from the focus count as the edge of the screen. */
const REACH = 12;
/** A sound in one ear alone is tiring. */
const WIDEST_PAN = 0.8;
/** How much a sound has faded at the edge. */
const FADING = 0.6;

function listenerOn(board: Board): Point & { reach: number } {
  if (!board.isWhole) {
    return { ...board.focus, reach: REACH };
  }
  const { width, height } = fieldOf(board);
  return { x: (width - 1) / 2, y: (height - 1) / 2, reach: Math.max(width, height) / 2 };
}

export function placementOf(at: Point | undefined, board: Board | undefined): Placement {
  if (!at || !board) {
    return { pan: 0, gain: 1 };
  }
  const { x, y, reach } = listenerOn(board);
  // A user's game may give a place that is no number, which Web Audio would throw at.
  const across = (at.x - x) / reach || 0;
  const down = (at.y - y) / reach || 0;
  return {
    pan: WIDEST_PAN * Math.max(-1, Math.min(1, across)),
    gain: 1 / (1 + FADING * (across * across + down * down)),
  };
}
