// Built once a tick, so that no rule compares every mob with every tower or shot. An index holds
// things as they were when it was built: ask the state by id for their health.

import { firstFrom } from '../../shared/lookup.ts';
import { TOWERS } from '../content/towers.ts';
import { COLUMNS, columnAt, LANE_NUMBERS, LANES, WEST_EDGE } from '../state/field.ts';
import type { Mob, Tower } from '../state.ts';

const NOBODY: readonly Mob[] = [];

const xOf = ({ x }: Mob): number => x;

/** A number for each tile of the field, and for the ring of tiles around it. */
export function tileKey(column: number, lane: number): number {
  return lane * (COLUMNS + 2) + column;
}

export class TowersByTile {
  readonly #tiles = new Array<Tower | undefined>(tileKey(0, LANES + 2));

  constructor(towers: readonly Tower[]) {
    for (const tower of towers) {
      this.#tiles[tileKey(tower.column, tower.lane)] = tower;
    }
  }

  at(column: number, lane: number): Tower | undefined {
    return this.#tiles[tileKey(column, lane)];
  }

  remove({ column, lane }: Tower): void {
    this.#tiles[tileKey(column, lane)] = undefined;
  }

  /** The first tower that is not buried, going west along a lane from `fromX` to `toX`. */
  westward(lane: number, fromX: number, toX: number): Tower | undefined {
    const lastColumn = columnAt(Math.max(toX, WEST_EDGE));
    for (let column = Math.min(columnAt(fromX), COLUMNS); column >= lastColumn; column -= 1) {
      const tower = this.at(column, lane);
      if (tower && !TOWERS[tower.kind].buried) {
        return tower;
      }
    }
    return undefined;
  }
}

export class MobsByLane {
  readonly #lanes: Mob[][] = LANE_NUMBERS.map(() => []);
  readonly fastestPace: number = 0;

  constructor(mobs: readonly Mob[]) {
    for (const mob of mobs) {
      this.#lanes[mob.lane - 1]?.push(mob);
      this.fastestPace = Math.max(this.fastestPace, mob.pace);
    }
    for (const lane of this.#lanes) {
      if (lane.length > 1) {
        lane.sort((left, right) => left.x - right.x);
      }
    }
  }

  /** The westmost mob in a stretch of a lane, ends included, that is wanted. */
  find(lane: number, fromX: number, toX: number, isWanted: (mob: Mob) => boolean): Mob | undefined {
    const mobs = this.#lanes[lane - 1] ?? NOBODY;
    for (let place = firstFrom(mobs, fromX, xOf); place < mobs.length; place += 1) {
      const mob = mobs[place] as Mob;
      if (mob.x > toX) {
        break;
      }
      if (isWanted(mob)) {
        return mob;
      }
    }
    return undefined;
  }

  /** The same, for up to `most` mobs. */
  gather(
    lane: number,
    fromX: number,
    toX: number,
    most: number,
    isWanted: (mob: Mob) => boolean,
  ): Mob[] {
    const found: Mob[] = [];
    if (most > 0) {
      this.find(lane, fromX, toX, (mob) => isWanted(mob) && found.push(mob) >= most);
    }
    return found;
  }

  /** The westmost wanted mob whose walk in this tick crosses something going from `fromX` to `toX`. */
  meeting(
    lane: number,
    fromX: number,
    toX: number,
    isWanted: (mob: Mob) => boolean,
  ): Mob | undefined {
    const crosses = (mob: Mob): boolean => mob.x - mob.pace < toX && isWanted(mob);
    return this.find(lane, fromX, toX + this.fastestPace, crosses);
  }
}
