import type { Point } from '@runelog/core';
import {
  areAdjacent,
  type Direction,
  directionTo,
  distance,
  neighbours,
} from '../../shared/grid.ts';
import type { Command } from '../commands.ts';
import { canStepOn, curableHp, inLoadout, isInTown, readyItems, stepTurns } from '../queries.ts';
import type { Enemy, State } from '../state.ts';
import { bestShot, loadoutWorth } from './worth.ts';

/** Another loadout must promise this much more to be worth the turn that switching takes. */
const SWITCH_GAIN = 1.4;
const SALVE_AT_HP_LOST = 14;

export function moveTo({ player }: State, cell: Point): Command {
  return ['move', directionTo(player, cell) as Direction];
}

/** A step off the cells that the foes, nearest first, have marked. */
export function dodge(state: State, foes: readonly Enemy[]): Command | undefined {
  const { player } = state;
  const [nearest] = foes;
  const marked = foes.flatMap(({ threat }) => threat?.cells ?? []);
  const isMarked = (cell: Point): boolean => marked.some((each) => distance(each, cell) === 0);
  if (!nearest || !isMarked(player)) {
    return undefined;
  }
  const cost = (cell: Point): number =>
    (isMarked(cell) ? 100 : 0) + 5 * stepTurns(state, player, cell) + distance(cell, nearest);
  const [cell] = neighbours(player)
    .filter((each) => canStepOn(state, player, each) && !isInTown(state, each))
    .sort((left, right) => cost(left) - cost(right));
  const hasTime = foes.some(({ threat }) => threat && threat.landsOn > state.turn);
  return cell && (hasTime || !isMarked(cell)) ? moveTo(state, cell) : undefined;
}

function tend(state: State, foes: readonly Enemy[]): Command | undefined {
  const ready = readyItems(state, state.player);
  if (ready.includes('salve') && curableHp(state.player) >= SALVE_AT_HP_LOST) {
    return ['use', 'salve', 0, 0];
  }
  const isBeset = foes.filter((foe) => areAdjacent(foe, state.player)).length > 1;
  return isBeset && ready.includes('buckler') ? ['use', 'buckler', 0, 0] : undefined;
}

function betterLoadout(state: State, foe: Enemy): Command | undefined {
  const { player } = state;
  const worths = player.loadouts.map((_, index) =>
    loadoutWorth(state, inLoadout(player, index), foe),
  );
  const most = Math.max(...worths);
  const isWorthIt = most > (worths[player.current] ?? 0) * SWITCH_GAIN;
  return isWorthIt ? ['switch', worths.indexOf(most) + 1] : undefined;
}

/** What to do about the foes in sight, nearest first, or `undefined` if none can be reached yet. */
export function fight(state: State, foes: readonly Enemy[]): Command | undefined {
  const { player } = state;
  const [nearest] = foes;
  if (!nearest || isInTown(state, player)) {
    return undefined;
  }
  const shot = bestShot(state, foes);
  const strike: Command | undefined = shot && [
    'use',
    shot.item,
    shot.aim.x - player.x,
    shot.aim.y - player.y,
  ];
  const punch: Command | undefined = areAdjacent(player, nearest)
    ? ['attack', directionTo(player, nearest) as Direction]
    : undefined;
  const isFinishing = shot !== undefined && shot.worth >= nearest.hp;
  return (
    tend(state, foes) ??
    (isFinishing ? undefined : betterLoadout(state, nearest)) ??
    strike ??
    punch
  );
}
