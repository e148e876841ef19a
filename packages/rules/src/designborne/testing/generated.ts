// Small worlds in which something is about to happen, and runs through them with the real dice.
import { type Command, formatCommand, Simulation, type WorldMode } from '@runelog/core';
import fc from 'fast-check';
import type { Event } from '../events.ts';
import { designborne } from '../game.ts';
import type { State } from '../state.ts';
import { stateOf } from './given.ts';

const SIDE = 4;

/** A square of random cells, with the two actors next to each other somewhere in it. */
function drawings(actor: string, scenery: string): fc.Arbitrary<string[]> {
  const coordinate = fc.nat(SIDE - 1);
  const offset = fc.constantFrom(-1, 0, 1);
  const cells = fc.array(fc.constantFrom(...scenery), {
    minLength: SIDE * SIDE,
    maxLength: SIDE * SIDE,
  });
  return fc
    .record({ cells, x: coordinate, y: coordinate, east: offset, south: offset })
    .filter(({ east, south }) => east !== 0 || south !== 0)
    .filter(({ x, y, east, south }) => [x + east, y + south].every((at) => at >= 0 && at < SIDE))
    .map(({ cells, x, y, east, south }) => {
      const glyphs = cells.with(y * SIDE + x, '@').with((y + south) * SIDE + x + east, actor);
      return Array.from({ length: SIDE }, (_, row) =>
        glyphs.slice(row * SIDE, (row + 1) * SIDE).join(''),
      );
    });
}

const some = fc.integer({ min: 1, max: 4 });
const turn = fc.integer({ min: 1, max: 6 });
const GOODS = { broadsword: some, knife: some, hammer: some, vial: some, flask: some };
const TRINKETS = { bloodberry: some, key: some, runes: fc.integer({ min: 1, max: 300 }) };

/** On a price, or one rune either side of it, where the mistakes are. */
const nearAPrice = fc
  .tuple(fc.constantFrom(1, 60, 75, 100, 150, 175, 250, 300, 900), fc.constantFrom(0, 0, -1, 1))
  .map(([price, offset]) => price + offset);

export const markets: fc.Arbitrary<State> = fc
  .tuple(
    drawings('ඞ', '....___#~$a=r'),
    fc.record({
      turn,
      maxHp: fc.constant(1000),
      runes: fc.oneof(nearAPrice, fc.nat(3000)),
      inventory: fc.record({ ...GOODS, ...TRINKETS }, { requiredKeys: ['knife'] }),
    }),
  )
  .map(([drawing, options]) => stateOf(drawing, options));

export const bossFights: fc.Arbitrary<State> = fc
  .tuple(
    drawings('Y', '.....#_~+hmr8&&'),
    fc.record({
      turn,
      maxHp: fc.constant(500),
      hp: fc.oneof(fc.integer({ min: 1, max: 80 }), fc.constant(500)),
      stamina: fc.nat(200),
      enemyHp: fc.record({ boss: fc.integer({ min: 1, max: 200 }) }),
      under: fc.record({ Y: fc.constantFrom(...'.+hm~'), '@': fc.constantFrom(...'._~') }),
      inventory: fc.record({ ...GOODS, ...TRINKETS }, { requiredKeys: ['hammer', 'key'] }),
    }),
  )
  .map(([drawing, options]) => stateOf(drawing, options));

/** Each choice picks a legal command: one with the wanted verb if there is one, or else any. */
export interface Plan {
  readonly state: State;
  readonly seed: string;
  readonly choices: readonly { verb: string; index: number }[];
}

export function plans(states: fc.Arbitrary<State>, verbs: readonly string[]): fc.Arbitrary<Plan> {
  const choice = fc.record({ verb: fc.constantFrom(...verbs), index: fc.noBias(fc.nat(999)) });
  return fc.record({
    state: states,
    seed: fc.noBias(fc.nat()).map(String),
    choices: fc.array(choice, { minLength: 1, maxLength: 16, size: 'max' }),
  });
}

/** With no invariants, so that a property has to find a wrong state by itself. */
const UNCHECKED = { ...designborne, invariants: {} };

export function simulationOf({ state, seed }: Omit<Plan, 'choices'>, mode: WorldMode = 'frozen') {
  return new Simulation<State, Event>(UNCHECKED, { seed, mode, from: { state, n: 0, key: 0 } });
}

export interface Played {
  readonly command: Command;
  readonly events: Event[];
  readonly before: State;
  readonly after: State;
}

/** Plays the plan until it or the game ends. A refusal or a fault throws. */
export function play(plan: Plan): Played[] {
  const simulation = simulationOf(plan);
  const steps: Played[] = [];
  for (const { verb, index } of plan.choices) {
    const before = simulation.state;
    const legal = designborne.legal(before);
    const wanted = legal.filter(([candidate]) => candidate === verb);
    const pool = wanted.length > 0 ? wanted : legal;
    const command = pool[index % pool.length];
    if (!command) {
      break;
    }
    const result = simulation.play(command);
    if (result.kind !== 'accepted') {
      const why = result.kind === 'fault' ? result.message : result.reason;
      throw new Error(`"${formatCommand(command)}" was not accepted: ${why}`);
    }
    steps.push({ command, events: result.events, before, after: simulation.state });
  }
  return steps;
}
