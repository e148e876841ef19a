// Chores that take several turns, each played as an ordinary command.
import {
  capitalised,
  type Intent,
  type Point,
  play,
  type Routine,
  type RoutineTurn,
  say,
} from '@runelog/core';
import { areAdjacent, bearing, directionTo, distance } from '../../shared/grid.ts';
import { anEnemy } from '../content/names.ts';
import {
  carried,
  currentMap,
  enemiesAround,
  enemiesOn,
  enemyAt,
  groundAt,
  kindsIn,
  pileAt,
} from '../queries.ts';
import { type Enemy, GROUND, type State } from '../state.ts';
import { routeTo, routeToAny } from './routes.ts';
import { bestWeapon, isBadlyHurt, threatsTo } from './tactics.ts';

export const NO_WAY = 'There is no safe way there.';

const MOST_TURNS = 300;
const LONGEST_HUNT_TURNS = 30;

/** A turn of a chore, with the cell that it would move the player to. */
type Plan = RoutineTurn & { readonly to?: Point };

function alarm(state: State, enemy: Enemy): string {
  return `${capitalised(anEnemy(enemy.kind))} is close (${bearing(state.player, enemy)}).`;
}

/** Whoever could strike if the plan went ahead, or a pursuer that has newly come near. */
function dangerTo(state: State, plan: Plan, known: readonly number[]): Enemy | undefined {
  const { player } = state;
  return threatsTo(state, player).find(
    (enemy) =>
      areAdjacent(enemy, player) ||
      areAdjacent(enemy, plan.to ?? player) ||
      (enemy.following && !known.includes(enemy.id)),
  );
}

/** Takes its first turn whatever happens, so that it can be used to flee. Then danger stops it. */
function cautious(planTurn: (state: State, turns: number) => Plan): Routine<State> {
  const begin: Routine<State>['begin'] = () => {
    let known: number[] = [];
    let turns = 0;
    return {
      next(state) {
        const plan = planTurn(state, turns);
        const danger = plan.kind === 'command' && turns > 0 && dangerTo(state, plan, known);
        if (danger) {
          return { kind: 'paused', text: `You stop. ${alarm(state, danger)}` };
        }
        known = threatsTo(state, state.player).map(({ id }) => id);
        turns += 1;
        return turns > MOST_TURNS ? { kind: 'paused', text: 'You pause.' } : plan;
      },
    };
  };
  return { kind: 'routine', begin };
}

function stepAlong(state: State, way: Point[] | undefined): Plan {
  const to = way?.[0];
  if (!to) {
    return { kind: 'done', text: way ? undefined : NO_WAY };
  }
  const blocker = enemyAt(state, to);
  return blocker
    ? { kind: 'paused', text: `The way is blocked. ${alarm(state, blocker)}` }
    : { ...play(['move', directionTo(state.player, to)]), to };
}

export function travelTo({ player: { map } }: State, goal: Point): Routine<State> {
  return cautious((state) =>
    stepAlong(state, state.player.map === map ? routeTo(state, goal) : undefined),
  );
}

export const rest: Routine<State> = cautious((state, turns) => {
  const { hp, maxHp, stamina, maxStamina } = state.player;
  const [attacker] = enemiesAround(state, state.player);
  if (attacker && turns === 0) {
    return { kind: 'done', text: `You cannot rest. ${alarm(state, attacker)}` };
  }
  if (hp < maxHp && groundAt(currentMap(state), state.player) === GROUND.puddle) {
    return play(['drink']);
  }
  if (stamina < maxStamina) {
    return play(['wait']);
  }
  const advice = 'Your stamina is full. To regain HP, rest in a puddle (~).';
  return { kind: 'done', text: hp < maxHp ? advice : 'You are fully rested.' };
});

/** Takes all that lies underfoot, weapons first, and then puts the runes in the wallet. */
export const gather: Routine<State> = cautious((state, turns) => {
  const [item] = kindsIn(pileAt(state, state.player));
  if (item) {
    return play(['take', item]);
  }
  if (carried(state, 'runes') > 0) {
    return play(['use', 'runes']);
  }
  return { kind: 'done', text: turns === 0 ? 'There is nothing here to take.' : undefined };
});

/** Stops two cells from the nearest enemy and waits there, which earns the first blow. */
const stalk: Routine<State> = cautious((state, turns) => {
  const enemies = enemiesOn(state);
  const [quarry] = enemiesAround(state, state.player);
  if (quarry) {
    return { kind: 'done', text: `You stalk ${anEnemy(quarry.kind)} until it is within reach.` };
  }
  if (enemies.length === 0 || turns >= LONGEST_HUNT_TURNS) {
    return { kind: 'done', text: 'No enemy is within reach.' };
  }
  const way = routeToAny(state, (cell) => enemies.some((enemy) => distance(enemy, cell) === 2));
  return way?.length === 0 ? play(['wait']) : stepAlong(state, way);
});

/** Strikes the weakest enemy in reach, or closes in on the nearest. */
export function fight(state: State): Intent<State> {
  const [target] = enemiesAround(state, state.player).sort((left, right) => left.hp - right.hp);
  if (isBadlyHurt(state.player)) {
    return say('You are too hurt to fight without thinking. Choose each move.');
  }
  return target
    ? play(['attack', directionTo(state.player, target), bestWeapon(state, target.hp)])
    : stalk;
}
