import { defineGame, type Step } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import { scenario } from './scenario.ts';

interface State {
  total: number;
}

type Event = { type: 'rolled'; value: number } | { type: 'passed' };

const tally = defineGame({
  id: 'tally',
  version: 1,
  commands: { roll: [], cheat: [] },
  initial: (): State => ({ total: 0 }),
  start() {},
  decide(step: Step<State, Event>, [verb]) {
    if (verb === 'cheat') {
      return 'No cheating.';
    }
    step.emit({ type: 'rolled', value: step.roll('die', 0, 6) });
    step.emit({ type: 'passed' });
    return undefined;
  },
  evolve(state, event) {
    state.total += event.type === 'rolled' ? event.value : 0;
  },
  legal: () => [['roll'] as const],
  outcome: () => 'playing',
  invariants: { 'at-most-ten': (state) => state.total <= 10 },
});

const given = (total = 0) => scenario(tally, { total });
const rollingThree = () => given().dice({ die: 3 }).when('roll');
const rolled = (value: number): Event => ({ type: 'rolled', value });
const passed: Event = { type: 'passed' };

describe('A scenario', () => {
  it('passes on the exact events of the latest commands, and keeps the state', () => {
    const { state, draws } = given(1)
      .dice({ die: [2] })
      .when('roll')
      .then(rolled(2), passed)
      .dice({ die: [3, 4] })
      .when('roll', 'roll')
      .then(rolled(3), passed, rolled(4), passed);
    expect(state).toEqual({ total: 10 });
    expect(draws.map(([, label, , , value]) => `${label} ${value}`)).toEqual(['die 3', 'die 4']);
  });

  it.each([
    { flaw: 'in the wrong order', events: [passed, rolled(3)] },
    { flaw: 'with one missing', events: [rolled(3)] },
    { flaw: 'with one too many', events: [rolled(3), passed, passed] },
    { flaw: 'with a wrong field', events: [rolled(4), passed] },
  ])('fails on events $flaw', ({ events }) => {
    expect(() => rollingThree().then(...events)).toThrow('deep-equal');
  });

  it('leaves ignored types out of the comparison', () => {
    expect(rollingThree().ignoring('passed').events).toEqual([rolled(3)]);
  });

  it('fails when nothing was played', () => {
    expect(() => given().then()).toThrow('Call "when"');
  });

  it('fails on a broken invariant, at the start or after a step', () => {
    expect(() => given(11)).toThrow('at-most-ten');
    expect(() => given(10).dice({ die: 1 }).when('roll')).toThrow('at-most-ten');
  });
});

describe('Scripted dice', () => {
  it('give a single number to every draw', () => {
    expect(rollingThree().when('roll', 'roll').state.total).toBe(9);
  });

  it('fail on a draw that is not scripted', () => {
    expect(() => given().dice({ coin: 1 }).when('roll')).toThrow('"die" for subject 0');
  });

  it('fail when a list runs out', () => {
    const world = given().dice({ die: [1] });
    expect(() => world.when('roll', 'roll')).toThrow('not scripted');
  });

  it('fail when a list is not used up', () => {
    const world = given().dice({ die: [1, 2] });
    expect(() => world.when('roll').then(rolled(1), passed)).toThrow('Never drawn: die');
  });

  it.each([-1, 6])('fail on %i, which the die cannot show', (die) => {
    expect(() => given().dice({ die }).when('roll')).toThrow('has 6 sides');
  });
});

describe('A refusal', () => {
  it('is matched by its text or a pattern, and by no other', () => {
    const refused = given().when('cheat').thenRefused('No cheating.').thenRefused(/cheat/);
    expect(() => refused.thenRefused('No')).toThrow('strictly equal');
    expect(() => refused.thenRefused(/stealing/)).toThrow('did not match');
  });

  it('does not pass for a step with no events', () => {
    expect(() => given().when('cheat').then()).toThrow('refused: No cheating.');
  });

  it('fails the scenario when more commands follow it', () => {
    expect(() => given().when('cheat', 'roll')).toThrow('refused: No cheating.');
  });

  it('cannot be claimed of an accepted command', () => {
    expect(() => rollingThree().thenRefused(/./)).toThrow('not refused');
  });
});
