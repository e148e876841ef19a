// Where one thing is from another, in tiles.

import { clamp } from '../../shared/numbers.ts';
import { type Rows, TERRAIN, tileOf } from '../queries/terrain.ts';
import type { MoveDetails } from '../state/foes.ts';
import { type Box, bottomOf, middleX, overlap, TILE } from '../state/space.ts';
import { sideInWords } from './wording.ts';

function offsetOf(from: Box, to: Box): [across: number, down: number] {
  const across = tileOf(middleX(to)) - tileOf(middleX(from));
  return [across, tileOf(bottomOf(to) - 1) - tileOf(bottomOf(from) - 1)];
}

export function distanceOf(from: Box, to: Box): number {
  return Math.max(...offsetOf(from, to).map(Math.abs));
}

export function wayTo(from: Box, to: Box): string {
  const [across, down] = offsetOf(from, to);
  const legs = [
    across === 0 ? '' : `${Math.abs(across)} ${sideInWords(across)}`,
    down === 0 ? '' : `${Math.abs(down)} ${down < 0 ? 'up' : 'down'}`,
  ];
  return legs.join(' ').trim() || 'here';
}

export function nearestFirst<Item extends Box>(from: Box, items: readonly Item[]): Item[] {
  return items.toSorted((one, other) => distanceOf(from, one) - distanceOf(from, other));
}

/** The tiles that a box covers from side to side, and the height of its foot. */
export function spanFrom(from: Box, box: Box): string {
  const [first, last] = [box.x, box.x + box.width - 1].map((x) =>
    wayTo(from, { ...box, x, width: 1 }),
  );
  return first === last ? `${first}` : `between ${first} and ${last}`;
}

const LEDGE = new RegExp(`[${TERRAIN.ledge}${TERRAIN.sand}]+`, 'g');

/** Each ledge as the room for a knight's feet on it, the nearest first. */
export function ledgesNear(from: Box, rows: Rows): Box[] {
  const ledges = rows.flatMap((line, row) =>
    [...line.matchAll(LEDGE)].map(({ index, 0: tiles }) => ({
      x: index * TILE,
      y: (row - 1) * TILE,
      width: tiles.length * TILE,
      height: TILE,
    })),
  );
  const gapTo = (ledge: Box): number => {
    const x = clamp(middleX(from), ledge.x, ledge.x + ledge.width - 1);
    return distanceOf(from, { ...ledge, x, width: 1 });
  };
  return ledges.sort((one, other) => gapTo(one) - gapTo(other));
}

/** Where an attack will land, or else the way that it will go, if either is settled. */
export function threatInWords(knight: Box, { target, launch }: MoveDetails): string | undefined {
  if (target) {
    const verdict = overlap(knight, target) ? 'where you are' : 'clear of you';
    return `It will strike ${verdict}, ${spanFrom(knight, target)}.`;
  }
  return launch && `It will go ${launch.vx === 0 ? 'straight up' : sideInWords(launch.vx)}.`;
}
