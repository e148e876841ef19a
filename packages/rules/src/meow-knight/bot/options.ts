// The moves that are worth trying from a state, the likeliest first.
import { bottomOf, TILE } from '../state/space.ts';
import type { State } from '../state.ts';
import { type Aim, gapAbove, gapAcross, POUNCE_HEIGHT } from './aims.ts';
import type { Chart } from './chart.ts';
import { DRIFTS, engage, type Move, PAUSE, pounce, press, ROLLS, VAULTS } from './moves.ts';
import { placeOf } from './places.ts';
import { skillButtons } from './reflexes.ts';

export interface Option {
  readonly move: Move;
  /** What it is expected to cost over the best way to the aims. */
  readonly regret: number;
  /** Whether it did what it was for, if that is in doubt. */
  readonly hasWorked?: (after: State) => boolean;
}

const REGRETS = { engage: -2, pounce: -1, pause: 2, roll: 45, vault: 90, skill: 120 } as const;

const STRIKING_RANGE = 4 * TILE;
/** A way may end this much further from the aims than the chart says. */
const STRAYING_COST = 25;

function hpOf({ foes, things }: State, id: number): number {
  return [...foes, ...things].find((target) => target.id === id)?.hp ?? 0;
}

function attacksOn({ knight }: State, aim: Aim): Option[] {
  const { id, hp } = aim;
  const gap = gapAcross(knight, aim);
  const height = gapAbove(aim, knight);
  if (!hp || gap > STRIKING_RANGE || aim.y >= bottomOf(knight) || height > POUNCE_HEIGHT + TILE) {
    return [];
  }
  const hasHit = (after: State): boolean => hpOf(after, id) < hp;
  const hasClosed = (after: State): boolean =>
    gapAcross(after.knight, aim) < Math.max(gap, 3 * TILE) && after.knight.y === knight.y;
  const nearness = gap / STRIKING_RANGE / 2;
  return height < TILE
    ? [{ move: engage(id), regret: REGRETS.engage + nearness, hasWorked: hasClosed }]
    : [{ move: pounce(id), regret: REGRETS.pounce + nearness, hasWorked: hasHit }];
}

function travels(state: State, chart: Chart, costs: readonly number[]): Option[] {
  const here = placeOf(state);
  return (chart.waysFrom.get(here) ?? []).map(({ move, to, cost }) => ({
    move,
    regret: cost + Number(costs[to]) - Number(costs[here]),
    hasWorked: (after) => Number(costs[placeOf(after)]) <= Number(costs[to]) + STRAYING_COST,
  }));
}

function dodges(state: State): Option[] {
  const skills = skillButtons(state, (skill) => skill === 'ward' || skill === 'dash');
  return [
    ...ROLLS.map((move) => ({ move, regret: REGRETS.roll })),
    ...VAULTS.map((move) => ({ move, regret: REGRETS.vault })),
    ...skills.map((button) => ({ move: press(button), regret: REGRETS.skill })),
  ];
}

export function optionsAt(
  state: State,
  chart: Chart,
  aims: readonly Aim[],
  costs: readonly number[],
): Option[] {
  if (!state.knight.isGrounded) {
    return DRIFTS.map((move, regret) => ({ move, regret }));
  }
  return [
    ...aims.flatMap((aim) => attacksOn(state, aim)),
    ...travels(state, chart, costs),
    { move: PAUSE, regret: REGRETS.pause },
    ...dodges(state),
  ];
}
