import {
  type Choice,
  type Cursor,
  capitalised,
  counted,
  type Intent,
  type Point,
  play,
  type Routine,
  type RoutineTurn,
  say,
} from '@runelog/core';
import {
  areAdjacent,
  bearing,
  cellIndex,
  directionTo,
  distance,
  nearestFirst,
  neighbours,
  sameCell,
} from '../../shared/grid.ts';
import { findPath } from '../../shared/paths.ts';
import { anEnemy } from '../content/names.ts';
import {
  currentMap,
  enemiesAround,
  enemiesOn,
  enemyAt,
  gateAt,
  groundAt,
  isSafeGround,
  isTravellerAt,
  kindsIn,
  pileAt,
} from '../queries.ts';
import { type Enemy, GROUND, type State } from '../state.ts';
import { type Landmark, landmarks } from './landmarks.ts';
import { threatsTo } from './tactics.ts';
import { cellInWords } from './wording.ts';

/** Enemies farther off than this will have moved by the time the player gets there. */
const HEEDED_CELLS = 3;
const MOST_ROUTINE_TURNS = 300;
const NO_WAY = 'There is no safe way there.';

/** Gates and the traveller are walked up to, unless something lies on the open gate. */
function isApproached(state: State, goal: Point): boolean {
  const gate = gateAt(currentMap(state), goal);
  const hasLoot = kindsIn(pileAt(state, goal)).length > 0;
  return isTravellerAt(state, goal) || (gate !== undefined && (gate.locked || !hasLoot));
}

/** A way that never touches the Void, and keeps out of enemies' reach if that costs little. */
export function routeTo(state: State, goal: Point): Point[] | undefined {
  const { player } = state;
  const near = enemiesOn(state).filter((enemy) => distance(enemy, player) <= HEEDED_CELLS);
  const stopsShort = isApproached(state, goal);
  const search = (avoided: Point[]): Point[] | undefined => {
    const shut = new Set(avoided.map(cellIndex));
    return findPath(
      player,
      (cell) => (stopsShort ? distance(cell, goal) <= 1 : sameCell(cell, goal)),
      (cell) =>
        isSafeGround(currentMap(state), cell) &&
        !isTravellerAt(state, cell) &&
        !shut.has(cellIndex(cell)),
    );
  };
  const direct = search(near) ?? search([]);
  const wary = near.length > 0 ? search([...near, ...near.flatMap(neighbours)]) : undefined;
  return direct && wary && wary.length <= direct.length + 6 ? wary : direct;
}

function alarm(state: State, enemy: Enemy): string {
  return `${capitalised(anEnemy(enemy.kind))} is close (${bearing(state.player, enemy)}).`;
}

/** Takes its first turn whatever happens, so that it can be used to flee. Then danger stops it. */
function cautious(next: (state: State) => RoutineTurn): Routine<State> {
  const begin: Routine<State>['begin'] = () => {
    let known: number[] = [];
    let turns = 0;
    return {
      next(state) {
        const turn = next(state);
        const threats = threatsTo(state, state.player);
        const danger = threats.find(
          (enemy) => areAdjacent(enemy, state.player) || !known.includes(enemy.id),
        );
        if (turn.kind === 'command' && turns > 0 && danger) {
          return { kind: 'paused', text: `You stop. ${alarm(state, danger)}` };
        }
        known = threats.map(({ id }) => id);
        turns += 1;
        return turns > MOST_ROUTINE_TURNS ? { kind: 'paused', text: 'You pause.' } : turn;
      },
    };
  };
  return { kind: 'routine', begin };
}

export function travelTo(start: State, goal: Point): Routine<State> {
  const { map } = start.player;
  return cautious((state) => {
    const way = state.player.map === map ? routeTo(state, goal) : undefined;
    if (!way) {
      return { kind: 'done', text: NO_WAY };
    }
    const blocker = way[0] && enemyAt(state, way[0]);
    if (blocker) {
      return { kind: 'paused', text: `The way is blocked. ${alarm(state, blocker)}` };
    }
    return way[0] ? play(['move', directionTo(state.player, way[0])]) : { kind: 'done' };
  });
}

function nextRestingTurn(state: State): RoutineTurn {
  const { hp, maxHp, stamina, maxStamina } = state.player;
  const [attacker] = enemiesAround(state, state.player);
  if (attacker) {
    return { kind: 'paused', text: `You cannot rest. ${alarm(state, attacker)}` };
  }
  if (hp < maxHp && groundAt(currentMap(state), state.player) === GROUND.puddle) {
    return play(['drink']);
  }
  if (stamina < maxStamina) {
    return play(['wait']);
  }
  const text =
    hp < maxHp
      ? 'Your stamina is full. To regain HP, rest in a puddle (~).'
      : 'You are fully rested.';
  return { kind: 'done', text };
}

export const rest: Routine<State> = cautious(nextRestingTurn);

function destination(state: State, landmark: Landmark): Choice<State> {
  const way = routeTo(state, landmark);
  return {
    icon: landmark.icon,
    label: landmark.name,
    value: way ? counted(way.length, 'move') : 'no way',
    cells: [...(way ?? []), landmark],
    intent: way ? travelTo(state, landmark) : say(NO_WAY),
  };
}

export function travelMenu(state: State): Intent<State> {
  const choices = landmarks(state).map((landmark) => destination(state, landmark));
  const anywhere = { key: 'x', label: 'A cell of your choice', intent: lookAround(state) };
  return { kind: 'menu', title: 'Travel to', choices: [...choices, anywhere] };
}

export function lookAround(state: State): Cursor<State> {
  const { player } = state;
  const sights = [...enemiesOn(state), ...landmarks(state)];
  return {
    kind: 'cursor',
    title: 'Look',
    from: { x: player.x, y: player.y },
    stops: nearestFirst(player, sights).map(({ x, y }) => ({ x, y })),
    inspect(cell) {
      const way = routeTo(state, cell);
      const text = cellInWords(state, cell);
      return way?.length ? { text, cells: way, intent: travelTo(state, cell) } : { text };
    },
  };
}
