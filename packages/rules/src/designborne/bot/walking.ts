import type { BotDice, Point } from '@runelog/core';
import {
  areAdjacent,
  cellIndex,
  directionTo,
  distance,
  neighbours,
  squaredDistance,
} from '../../shared/grid.ts';
import { findPath, reachable } from '../../shared/paths.ts';
import type { Command } from '../commands.ts';
import {
  currentMap,
  enemiesOn,
  freeAndSafe,
  groundAt,
  isSafeGround,
  isTravellerAt,
} from '../queries.ts';
import { type Enemy, GROUND, type State } from '../state.ts';
import { deathChance, meanDamage } from './danger.ts';

// A step is chosen by its cost, reckoned in hit points.
const COST_PER_MOVE = 11;
const COST_OF_DEATH = 1000;
/** How much of its blow an enemy counts for while it is still a step away. */
const SHARE_OF_NEAR_BLOW = 0.15;
/** Small enough only to settle ties, in favour of walking straight at the goal. */
const COST_OF_VEERING = 0.001;

/** Besieged indoors, a bot breaks out after this many turns on average. */
const PATIENCE_TURNS = 12;

/** Enemies are left out: they will have moved by the time the player gets there. */
function walkable(state: State): (cell: Point) => boolean {
  const map = currentMap(state);
  return (cell) => isSafeGround(map, cell) && !isTravellerAt(state, cell);
}

/** The wanted cell that is the shortest walk away, and the length of that walk. */
export function nearest(
  state: State,
  isWanted: (cell: Point) => boolean,
): (Point & { moves: number }) | undefined {
  const way = findPath(state.player, isWanted, walkable(state));
  const { x, y } = way?.at(-1) ?? state.player;
  return way && { x, y, moves: way.length };
}

/** The moves to the goal, by `cellIndex`. The search ends once it is past the player. */
function movesTo(state: State, goal: Point): Map<number, number> {
  const moves = new Map<number, number>();
  const start = cellIndex(state.player);
  for (const cell of reachable(goal, walkable(state))) {
    if (cell.moves > (moves.get(start) ?? Infinity) + 1) {
      break;
    }
    moves.set(cellIndex(cell), cell.moves);
  }
  return moves;
}

function dangerAt(state: State, enemies: readonly Enemy[], cell: Point): number {
  const attackers = enemies.filter((enemy) => areAdjacent(enemy, cell));
  const near = enemies.filter((enemy) => distance(enemy, cell) === 2);
  return (
    deathChance(state, attackers, state.player.hp) * COST_OF_DEATH +
    meanDamage(state, attackers) +
    meanDamage(state, near) * SHARE_OF_NEAR_BLOW
  );
}

/** Where to end this turn, perhaps where the player stands, weighing progress against danger. */
function nextCell(state: State, goal: Point, enemies: readonly Enemy[] = enemiesOn(state)): Point {
  const moves = movesTo(state, goal);
  const costOf = (cell: Point): number =>
    (moves.get(cellIndex(cell)) ?? 0) * COST_PER_MOVE +
    squaredDistance(cell, goal) * COST_OF_VEERING +
    dangerAt(state, enemies, cell);
  const cells = [state.player, ...neighbours(state.player).filter(freeAndSafe(state))];
  return cheapest(cells, costOf) ?? state.player;
}

export function cheapest<Option>(
  options: readonly Option[],
  costOf: (option: Option) => number,
): Option | undefined {
  const costs = options.map(costOf);
  return options[costs.indexOf(Math.min(...costs))];
}

function stepTo(state: State, cell: Point): Command {
  const direction = directionTo(state.player, cell);
  return direction === 'here' ? ['wait'] : ['move', direction];
}

export function isIndoors(state: State, cell: Point): boolean {
  return groundAt(currentMap(state), cell) === GROUND.floor;
}

/** One careful step towards the goal. It never leads into the Void. */
export function walkTo(state: State, goal: Point, dice: BotDice): Command {
  const cell = nextCell(state, goal);
  const isPennedIn = isIndoors(state, cell) && distance(cell, state.player) === 0;
  const breaksOut = isPennedIn && dice.roll(PATIENCE_TURNS) === 0;
  return stepTo(state, breaksOut ? nextCell(state, goal, []) : cell);
}
