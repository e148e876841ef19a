import type { Point } from '@runelog/core';
import { isWithin, neighbours, ray, sameCell } from '../../shared/grid.ts';
import type { Action, Shape } from '../content/item-rows.ts';
import type { Fighter, State } from '../state.ts';
import { enemiesOf } from './fighters.ts';
import { isInTown, terrainAt } from './ground.ts';

export function isAimed({ shape }: Action): boolean {
  return shape !== 'self' && shape !== 'ring';
}

/** The cell aimed at is never cut off by a corner: that it can be seen is enough. */
function lineOf(state: State, from: Point, aim: Point, range: number): Point[] {
  const cells = ray(from, aim, range).filter((cell) => isWithin(from, cell, range));
  const aimed = cells.findIndex((cell) => sameCell(cell, aim));
  const end = cells.findIndex(
    (cell, index) => index >= aimed && terrainAt(state, cell).barrier === 'solid',
  );
  return end < 0 ? cells : cells.slice(0, end);
}

type Outline = (state: State, from: Point, aim: Point, range: number) => Point[];

const OUTLINES: Readonly<Record<Shape, Outline>> = {
  single: (_state, _from, aim) => [aim],
  leap: (_state, _from, aim) => [aim],
  self: (_state, from) => [from],
  ring: (_state, from) => neighbours(from),
  burst: (_state, _from, aim) => [aim, ...neighbours(aim)],
  cross: (_state, _from, aim) => [
    aim,
    ...neighbours(aim).filter(({ x, y }) => x === aim.x || y === aim.y),
  ],
  line: lineOf,
};

/** The cells that an action would cover. None is solid, or in town. */
export function cellsHit(state: State, from: Point, action: Action, aim: Point): Point[] {
  return OUTLINES[action.shape](state, from, aim, action.range)
    .filter((cell) => terrainAt(state, cell).barrier !== 'solid' && !isInTown(state, cell))
    .map(({ x, y }) => ({ x, y }));
}

/** Who stands on these cells, the user apart. An enemy's blast hurts its friends too. */
export function fightersOn(state: State, user: Fighter, cells: readonly Point[]): Fighter[] {
  return [state.player, ...enemiesOf(state)].filter(
    (fighter) => fighter.id !== user.id && cells.some((cell) => sameCell(cell, fighter)),
  );
}

/** Whom an action would hit, seen or not. */
export function targetsOf(state: State, user: Fighter, action: Action, aim: Point): Fighter[] {
  return fightersOn(state, user, cellsHit(state, user, action, aim));
}
