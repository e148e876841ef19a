// Where a foe can be put down.

import { range } from '../../../shared/numbers.ts';
import { isInWall, type Rows, slide } from '../../queries/terrain.ts';
import { type Box, bottomOf, middleX, ROOM_COLUMNS, ROOM_ROWS, TILE } from '../../state/space.ts';
import type { State } from '../../state.ts';

/** The middle of a body's bottom edge. */
export interface Feet {
  readonly x: number;
  readonly y: number;
}

type Size = Pick<Box, 'width' | 'height'>;

export function feetOf(box: Box): Feet {
  return { x: middleX(box), y: bottomOf(box) };
}

export function boxAt({ width, height }: Size, { x, y }: Feet): Box {
  return { x: x - width / 2, y: y - height, width, height };
}

/** Steps of half a tile across and a whole tile up or down, `steps` of them in all. */
function ringAround({ x, y }: Feet, steps: number): Feet[] {
  return range(steps + 1).flatMap((down) => {
    const across = ((steps - down) * TILE) / 2;
    return [y - down * TILE, y + down * TILE].flatMap((height) => [
      { x: x - across, y: height },
      { x: x + across, y: height },
    ]);
  });
}

/** The nearest place to `feet` where a body of this size is clear of the walls. */
export function roomNear(rows: Rows, size: Size, feet: Feet): Box {
  for (let steps = 0; steps <= 2 * ROOM_COLUMNS + ROOM_ROWS; steps += 1) {
    const free = ringAround(feet, steps).find((each) => !isInWall(rows, boxAt(size, each)));
    if (free) {
      return boxAt(size, free);
    }
  }
  throw new Error(`The room has no place for a body of ${size.width} by ${size.height}`);
}

/** Where the box would come to rest if it fell straight down. */
function dropped(rows: Rows, box: Box): Box {
  const { x, y } = slide(rows, box, { vx: 0, vy: ROOM_ROWS * TILE });
  return { x, y, width: box.width, height: box.height };
}

export function groundUnderKnight({ room, knight }: State): Feet {
  return feetOf(dropped(room.rows, knight));
}

/** Where a body of this size can stand, at `feet` or as near as there is room. */
export function standingNear(rows: Rows, size: Size, feet: Feet): Box {
  return dropped(rows, roomNear(rows, size, feet));
}

export function isLevelWithKnight(state: State, body: Box): boolean {
  return groundUnderKnight(state).y === bottomOf(body);
}

/** The space between two bodies, from side to side. */
export function gapBetween(one: Box, other: Box): number {
  return Math.max(one.x - other.x - other.width, other.x - one.x - one.width);
}

/** The smallest box that holds a body both here and that far away. */
export function swept({ x, y, width, height }: Box, across: number, down: number): Box {
  return {
    x: Math.min(x, x + across),
    y: Math.min(y, y + down),
    width: width + Math.abs(across),
    height: height + Math.abs(down),
  };
}
