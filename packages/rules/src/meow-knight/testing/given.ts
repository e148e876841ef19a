import { type Scenario, scenario } from '@runelog/lab/testing';
import { linesOf, planOf } from '../content/rooms/plan.ts';
import type { Event, Step } from '../events.ts';
import { evolve } from '../evolve.ts';
import { meowKnight } from '../game.ts';
import { enterRoom } from '../mechanics/furnish.ts';
import { rest } from '../mechanics/shop.ts';
import type { BossKind } from '../state/foes.ts';
import type { Knight } from '../state/knight.ts';
import { initial, type State } from '../state.ts';

/** `boss` is who stands at a `B`. */
export type Changes = Partial<Omit<State, 'knight'>> & {
  knight?: Partial<Knight>;
  boss?: BossKind;
};

/** Changes the state in place. Every die comes up 0: an `e` is a Blue Slime, and a `t` a box. */
export function stepOn(state: State): Step {
  return {
    state,
    key: 0,
    emit: (event) => evolve(state, event),
    roll: () => 0,
    chance: (_label, _subject, percent) => percent > 0,
    pick: <Item>(_label: string, _subject: number, items: readonly Item[]) => items[0] as Item,
  };
}

function changed({ knight, boss, ...changes }: Changes, prepare: (step: Step) => void): State {
  const step = stepOn({ ...initial(), ...structuredClone(changes) });
  rest(step);
  prepare(step);
  return { ...step.state, ...changes, knight: { ...step.state.knight, ...knight } };
}

/**
 * A room of any size on floor 1, at tick 0. Things and foes get ids from 1, in reading order.
 * A drawing with no `X` gets an exit and a key out of reach, so that the floor never ends.
 */
export function roomOf(drawing: string, changes: Changes = {}): State {
  const lines = linesOf(drawing);
  const key = drawing.includes('K') ? '.' : 'K';
  const vault = drawing.includes('X') ? [] : ['####', '....', '....', `.X${key}.`];
  const plan = planOf('Test', [...lines, ...vault]);
  return changed(changes, (step) => enterRoom(step, plan, changes.floor ?? 1, changes.boss));
}

export function hallOf(changes: Changes = {}): State {
  return changed(changes, () => {});
}

/** A scenario that is blind to `ticked`. */
export function given(drawing: string, changes: Changes = {}): Scenario<State, Event> {
  return scenario(meowKnight, roomOf(drawing, changes)).ignoring('ticked');
}

export function givenHall(changes: Changes = {}): Scenario<State, Event> {
  return scenario(meowKnight, hallOf(changes));
}

export function ticks(count: number, buttons = ''): string[] {
  return Array.from({ length: count }, () => `tick ${buttons}`.trim());
}
