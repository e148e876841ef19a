// The plain move in a fight. Anything cleverer, or with a long cooldown, is left to the player.
import { type Intent, play, type Routine, type RoutineTurn, say } from '@runelog/core';
import { areAdjacent, directionTo, isWithin } from '../../shared/grid.ts';
import { isBadlyHurt } from '../../shared/presentation/nearby.ts';
import {
  actionOf,
  cooldownLeft,
  expectedDamage,
  isInTown,
  isThreatened,
  visibleEnemies,
  weaponAgainst,
} from '../queries.ts';
import type { ActiveKind } from '../state/kinds.ts';
import type { Enemy, State } from '../state.ts';
import { shotsWith } from './aiming.ts';
import { slotsOf } from './loadouts.ts';
import { walk } from './routines.ts';
import { waysFrom } from './ways.ts';

const LONGEST_COOLDOWN_TURNS = 3;
const OUT_OF_REACH = 'You cannot walk up to it. Use an item with more reach, or draw it out.';

const RELOAD: Routine<State> = {
  kind: 'routine',
  begin() {
    const turns: RoutineTurn[] = [play(['wait'])];
    return { next: () => turns.shift() ?? { kind: 'done', text: 'You wait for your weapon.' } };
  },
};

export function closeIn(state: State, enemy: Enemy): Intent<State> {
  const plan = walk(state, waysFrom(state)(enemy));
  return plan.kind === 'command' ? play(plan.command) : say(OUT_OF_REACH);
}

function bestBlow(state: State, enemy: Enemy): Intent<State> | undefined {
  const { player } = state;
  const harm = (means: ActiveKind | 'body'): number =>
    expectedDamage(state, player, enemy, actionOf(state, player, means));
  const quick = slotsOf(player).filter((item) => {
    const { cooldown, range } = actionOf(state, player, item);
    return cooldown <= LONGEST_COOLDOWN_TURNS && isWithin(player, enemy, range) && harm(item) > 0;
  });
  const [shot] = quick
    .toSorted((left, right) => harm(right) - harm(left))
    .flatMap((item) => shotsWith(state, item).filter(({ victims }) => victims.includes(enemy)));
  const direction = directionTo(player, enemy);
  const isInReach = direction !== 'here' && areAdjacent(player, enemy);
  if (isInReach && (!shot || harm(weaponAgainst(state, player, enemy)) >= harm(shot.item))) {
    return play(['attack', direction]);
  }
  if (shot) {
    return play(shot.command);
  }
  const isReloading = quick.some((item) => cooldownLeft(state, player, item) > 0);
  return isReloading && !isInTown(state, player) ? RELOAD : undefined;
}

/** Strikes the weakest enemy beside the player or the nearest in sight, or steps toward it. */
export function fight(state: State): Intent<State> {
  const { player } = state;
  const enemies = visibleEnemies(state);
  const beside = enemies.filter((enemy) => areAdjacent(enemy, player));
  const enemy = beside.toSorted((left, right) => left.hp - right.hp)[0] ?? enemies[0];
  if (!enemy) {
    return say('No enemy is in sight.');
  }
  if (isThreatened(state, player)) {
    return say('A heavy attack is about to fall here. Choose your move.');
  }
  if (isBadlyHurt(player)) {
    return say('You are too hurt to fight without thinking. Choose each move.');
  }
  return bestBlow(state, enemy) ?? closeIn(state, enemy);
}
