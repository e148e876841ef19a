// What the knight is after, and how far each place is from it.
import { canBeStruck } from '../mechanics/foes/struck.ts';
import { type Box, bottomOf, TILE } from '../state/space.ts';
import type { State } from '../state.ts';
import { type Chart, costsOn } from './chart.ts';
import { standingAt } from './places.ts';

/** What has `hp` is to be struck, and the rest to be touched. */
export interface Aim extends Box {
  readonly id: number;
  readonly hp?: number | undefined;
}

const EXIT_ID = 0;

/** How far over its head the knight can cut, at the top of a jump. */
export const POUNCE_HEIGHT = 5.5 * TILE;

function isWorthADetour({ knight }: State, { kind, hp }: State['things'][number]): boolean {
  return kind === 'fish' ? knight.hp < knight.maxHp : Boolean(hp);
}

/** Foes first, then treasure and the key, and last the exit. */
export function aimsOf(state: State, takesDetours: boolean): Aim[] {
  const foes = state.foes.filter(({ hp }) => hp > 0);
  if (foes.length > 0) {
    const exposed = foes.filter(canBeStruck);
    return exposed.length > 0 ? exposed : foes;
  }
  const things = state.things.filter(
    (thing) => thing.kind === 'key' || (takesDetours && isWorthADetour(state, thing)),
  );
  return things.length > 0 ? things : [{ ...state.room.exit, id: EXIT_ID }];
}

export function gapAcross(one: Box, other: Box): number {
  return Math.max(0, one.x - other.x - other.width, other.x - one.x - one.width);
}

/** How far `high` is over the top of `low`. */
export function gapAbove(high: Box, low: Box): number {
  return Math.max(0, low.y - bottomOf(high));
}

const OUT_OF_REACH_COST = 600;

/** Steeper than the cost of any way, so that going nearer is always the better choice. */
function costOfMissing(body: Box, aim: Aim): number {
  const across = aim.hp
    ? Math.max(0, gapAcross(body, aim) - TILE)
    : Math.abs(body.x + body.width / 2 - aim.x - aim.width / 2);
  const up = gapAbove(aim, body);
  const isInReach = aim.y < bottomOf(body) && up <= (aim.hp ? POUNCE_HEIGHT : 0);
  return 2 * across + (isInReach ? up : OUT_OF_REACH_COST + up + gapAbove(body, aim));
}

export function costsOfAims(chart: Chart, knight: Box, aims: readonly Aim[]): number[] {
  return costsOn(chart, (place) => {
    const body = standingAt(place, knight);
    return aims.reduce((least, aim) => Math.min(least, costOfMissing(body, aim)), Infinity);
  });
}
