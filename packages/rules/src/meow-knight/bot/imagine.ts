// The real rules, run on a copy of the state.
import type { Step } from '../events.ts';
import { evolve } from '../evolve.ts';
import type { State } from '../state.ts';

/** Copies all that a tick can change, several times faster than `structuredClone`. */
export function copyOf(state: State): State {
  const { knight, room } = state;
  return {
    ...state,
    room: { ...room },
    visited: [...state.visited],
    knight: {
      ...knight,
      abilities: [...knight.abilities],
      pressedAt: { ...knight.pressedAt },
      struck: [...knight.struck],
    },
    foes: state.foes.map((foe) => ({ ...foe })),
    things: state.things.map((thing) => ({ ...thing })),
    shots: state.shots.map((shot) => ({ ...shot })),
    blasts: [...state.blasts],
    crumbling: [...state.crumbling],
    curses: [...state.curses],
    slots: [...state.slots],
    totals: { ...state.totals },
  };
}

/** A step that changes `state` and logs nothing. It has no dice: every roll is the middle one. */
export function imaginedStep(state: State): Step {
  return {
    state,
    key: 0,
    emit: (event) => evolve(state, event),
    roll: (_label, _subject, sides) => Math.floor(sides / 2),
    chance: (_label, _subject, percent) => percent > 50,
    pick: <Item>(_label: string, _subject: number, items: readonly Item[]) =>
      items[Math.floor(items.length / 2)] as Item,
  };
}
