import { capitalised, type Intent, type Point, play, type Routine, say } from '@runelog/core';
import { areAdjacent, bearing, directionTo, distance } from '../../shared/grid.ts';
import { isBadlyHurt } from '../../shared/presentation/nearby.ts';
import {
  cautious,
  type Lookout,
  type Plan,
  type Planner,
  stepAlong,
} from '../../shared/presentation/routines.ts';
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
import { bestWeapon, threatsTo } from './tactics.ts';

const LONGEST_HUNT_TURNS = 30;

function alarm(state: State, enemy: Enemy): string {
  return `${capitalised(anEnemy(enemy.kind))} is close (${bearing(state.player, enemy)}).`;
}

/** Whoever could strike if the plan went ahead, or a pursuer that has newly come near. */
function dangerTo(state: State, before: State, plan: Plan): Enemy | undefined {
  const { player } = state;
  const known = threatsTo(before, before.player).map(({ id }) => id);
  return threatsTo(state, player).find(
    (enemy) =>
      areAdjacent(enemy, player) ||
      areAdjacent(enemy, plan.to ?? player) ||
      (enemy.following && !known.includes(enemy.id)),
  );
}

const LOOKOUT: Lookout<State> = {
  mostTurns: 300,
  alarm(state, before, plan) {
    const danger = dangerTo(state, before, plan);
    return danger && alarm(state, danger);
  },
};

function chore(planTurn: Planner<State>): Routine<State> {
  return cautious(LOOKOUT, () => planTurn);
}

function walk(state: State, way: Point[] | undefined): Plan {
  return stepAlong(state.player, way, (cell) => {
    const blocker = enemyAt(state, cell);
    return blocker && alarm(state, blocker);
  });
}

export function travelTo({ player: { map } }: State, goal: Point): Routine<State> {
  return chore((state) => walk(state, state.player.map === map ? routeTo(state, goal) : undefined));
}

export const rest: Routine<State> = chore((state, turns) => {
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
export const gather: Routine<State> = chore((state, turns) => {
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
const stalk: Routine<State> = chore((state, turns) => {
  const enemies = enemiesOn(state);
  const [quarry] = enemiesAround(state, state.player);
  if (quarry) {
    return { kind: 'done', text: `You stalk ${anEnemy(quarry.kind)} until it is within reach.` };
  }
  if (enemies.length === 0 || turns >= LONGEST_HUNT_TURNS) {
    return { kind: 'done', text: 'No enemy is within reach.' };
  }
  const way = routeToAny(state, (cell) => enemies.some((enemy) => distance(enemy, cell) === 2));
  return way?.length === 0 ? play(['wait']) : walk(state, way);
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
