import { type Scenario, scenario } from '@runelog/lab/testing';
import type { Event } from '../events.ts';
import { meowKnight } from '../game.ts';
import { spawnFoe } from '../mechanics/foes/spawn.ts';
import type { Foe, FoeKind } from '../state/foes.ts';
import type { Knight } from '../state/knight.ts';
import type { State } from '../state.ts';
import { roomOf, stepOn } from './given.ts';

type Fight = Scenario<State, Event>;

interface Setting {
  readonly foe?: Partial<Foe>;
  readonly knight?: Partial<Knight>;
  /** Rows that replace those of the bare hall, by their number from 0. */
  readonly rows?: Readonly<Record<number, string>>;
  readonly others?: readonly (readonly [kind: FoeKind, x: number])[];
}

const FLOOR_Y = 608;
const WALL = '#'.repeat(40);
const HALL = [WALL, ...Array(17).fill(`#${'.'.repeat(38)}#`), `#@${'.'.repeat(37)}#`, WALL];

/** For a knight whom nothing should disturb. */
export const WARDED = { wardedUntil: 100_000 };

/**
 * A bare hall, whose floor is at 608. The knight faces right with its middle at 400, and the foe
 * stands with its middle at `x`. The foe chooses its first move at tick 1.
 */
export function against(kind: FoeKind, x: number, setting: Setting = {}): Fight {
  const drawing = HALL.map((row, index) => setting.rows?.[index] ?? row).join('\n');
  const state = roomOf(drawing, { knight: { x: 376, facing: 1, ...setting.knight } });
  for (const [each, at] of [[kind, x] as const, ...(setting.others ?? [])]) {
    spawnFoe(stepOn(state), each, { x: at, y: FLOOR_Y }, 7);
  }
  Object.assign(state.foes[0] as Foe, { until: 1 }, setting.foe);
  return scenario(meowKnight, state);
}

export function foeOf({ state }: Fight): Foe | undefined {
  return state.foes[0];
}

export function eventsOf({ events }: Fight, type: Event['type']): Event[] {
  return events.filter((event) => event.type === type);
}

/** The moves that the first foe began in the latest `when`, such as `aim` or `chant quake`. */
export function movesOf(fight: Fight): string[] {
  return fight.events.flatMap((event) =>
    event.type === 'foeBegan' && event.id === foeOf(fight)?.id
      ? [[event.move, event.ability].join(' ').trim()]
      : [],
  );
}
