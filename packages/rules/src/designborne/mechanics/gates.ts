import type { Point } from '@runelog/core';
import { type Direction, toward } from '../../shared/grid.ts';
import { findPath } from '../../shared/paths.ts';
import type { Ruling } from '../commands.ts';
import { carried, currentMap, freeAndSafe, gateAt, groundAt } from '../queries.ts';
import { GROUND, type Place, type State } from '../state.ts';

const NO_GATE = 'There is no gate there.';

export function unlock(state: State, direction: Direction | 'here'): Ruling {
  const cell = toward(state.player, direction);
  const gate = gateAt(currentMap(state), cell);
  if (!gate) {
    return NO_GATE;
  }
  if (!gate.locked) {
    return 'That gate is already unlocked.';
  }
  if (carried(state, 'key') === 0) {
    return 'The gate is locked, and you have no Old Key.';
  }
  return (step) => step.emit({ type: 'gateUnlocked', ...cell });
}

export function enter(state: State, direction: Direction | 'here'): Ruling {
  const gate = gateAt(currentMap(state), toward(state.player, direction));
  if (!gate) {
    return NO_GATE;
  }
  if (gate.locked) {
    return 'The gate is locked. Unlock it first.';
  }
  return (step) => {
    step.emit({ type: 'gateEntered', map: gate.to.map, ...arrivalCell(state, gate.to) });
  };
}

/** The arrival cell itself, or the nearest free and safe one if it is taken. */
function arrivalCell(state: State, to: Place): Point {
  const isOpen = (cell: Point): boolean => groundAt(state.maps[to.map], cell) !== GROUND.wall;
  const way = findPath(to, freeAndSafe(state, to.map), isOpen);
  if (!way) {
    throw new Error(`There is no free cell to arrive on in ${to.map}`);
  }
  return way.at(-1) ?? { x: to.x, y: to.y };
}

export function retire(state: State): Ruling {
  if (!state.bossFell) {
    return 'You cannot retire while Abxervyer lives.';
  }
  return (step) => step.emit({ type: 'retired' });
}
