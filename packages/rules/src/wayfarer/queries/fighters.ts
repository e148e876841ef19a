import type { Point } from '@runelog/core';
import { sameCell } from '../../shared/grid.ts';
import { ENEMIES } from '../content/enemies.ts';
import type { Nature } from '../content/enemy-rows.ts';
import { STATUS_KINDS, type StatusKind } from '../state/kinds.ts';
import { type Enemy, type Fighter, PLAYER_ID, type State } from '../state.ts';
import { admits, isWalkable, terrainAt } from './ground.ts';

export function isEnemy(fighter: Fighter): fighter is Enemy {
  return fighter.id !== PLAYER_ID;
}

/** `undefined` for an enemy that has fallen or withdrawn. */
export function findFighter(state: State, id: number): Fighter | undefined {
  return id === PLAYER_ID ? state.player : state.enemies[id];
}

export function fighterById(state: State, id: number): Fighter {
  return id === PLAYER_ID ? state.player : enemyById(state, id);
}

export function enemyById(state: State, id: number): Enemy {
  const enemy = state.enemies[id];
  if (!enemy) {
    throw new Error(`There is no enemy ${id}`);
  }
  return enemy;
}

/** Those near the player, seen or not. */
export function enemiesOf(state: State): Enemy[] {
  return Object.values(state.enemies);
}

export function enemyAt(state: State, cell: Point): Enemy | undefined {
  return enemiesOf(state).find((enemy) => sameCell(enemy, cell));
}

export function fighterAt(state: State, cell: Point): Fighter | undefined {
  return sameCell(state.player, cell) ? state.player : enemyAt(state, cell);
}

export function isBoss({ kind }: Pick<Enemy, 'kind'>): boolean {
  return ENEMIES[kind].phases !== undefined;
}

/** How it fights now: for a boss, the phase that it is in. */
export function natureOf({ kind, phase }: Pick<Enemy, 'kind' | 'phase'>): Nature {
  return ENEMIES[kind].phases?.[phase - 1] ?? ENEMIES[kind];
}

export function canStepOn(state: State, fighter: Fighter, cell: Point): boolean {
  const fits = isEnemy(fighter) ? admits(state, natureOf(fighter), cell) : isWalkable(state, cell);
  return fits && !fighterAt(state, cell);
}

/** While so, the player does not recover, and a change to a loadout takes a turn. */
export function isHunted(state: State): boolean {
  return enemiesOf(state).some((enemy) => enemy.hunting);
}

/** Whether an announced attack will fall on the cell. */
export function isThreatened(state: State, cell: Point): boolean {
  return enemiesOf(state).some(({ threat }) => threat?.cells.some((each) => sameCell(each, cell)));
}

export function statusTurnsLeft(state: State, fighter: Fighter, status: StatusKind): number {
  return Math.max(0, (fighter.statuses[status] ?? 0) - state.turn);
}

/** Standing in water counts as being wet. */
export function hasStatus(state: State, fighter: Fighter, status: StatusKind): boolean {
  if (status === 'wet' && terrainAt(state, fighter).wet) {
    const isAloft = isEnemy(fighter) && natureOf(fighter).travels === 'flies';
    return !isAloft || statusTurnsLeft(state, fighter, status) > 0;
  }
  return statusTurnsLeft(state, fighter, status) > 0;
}

export function statusesOf(state: State, fighter: Fighter): StatusKind[] {
  return STATUS_KINDS.filter((status) => hasStatus(state, fighter, status));
}

/** The HP that resting and items could give back: all that is lost, less the player's wounds. */
export function curableHp(fighter: Fighter): number {
  return Math.max(0, fighter.maxHp - fighter.hp - (isEnemy(fighter) ? 0 : fighter.wounds));
}
