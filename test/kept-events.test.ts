// Rules may treat an event as any other object. Each game here takes 1,500 steps to win.
import { foldTo, Playback } from '@runelog/core';
import { logOf, record, recordsOf, times } from '@runelog/core/testing';
import { verify } from '@runelog/inspector';
import { simulate } from '@runelog/lab';
import { describe, expect, it } from 'vitest';
import { workspace } from './support/command.ts';

/** A function that uses nothing outside itself, so that its text can be a module too. */
function siege(habit) {
  const gate = { type: 'built', hp: 3000 };
  return {
    id: 'siege',
    version: 1,
    commands: { ram: [] },
    initial: () => ({ gates: [], queued: { type: 'rammed', amount: 1, uses: 0 } }),
    start(step) {
      step.emit(gate);
    },
    decide(step) {
      const blow = habit === 'emits a part of the state' ? step.state.queued : { type: 'rammed' };
      if (habit === 'reuses an event') {
        blow.amount = 2;
        step.emit(blow);
        blow.amount = 0;
        step.emit(blow);
      } else {
        step.emit(blow);
        step.emit({ type: 'rammed' });
      }
    },
    evolve(state, event) {
      if (event.type === 'built') {
        state.gates.push(habit === 'keeps an event in the state' ? event : { hp: event.hp });
        return;
      }
      if (habit === 'edits an event in evolve') {
        event.amount = 1;
      }
      state.gates[0].hp -= event.amount ?? 1;
      state.queued.uses += 1;
    },
    legal: ({ gates }) => (gates[0].hp > 0 ? [['ram']] : []),
    outcome: ({ gates }) => (gates[0].hp > 0 ? 'playing' : 'won'),
    invariants: {},
  };
}

describe.each([
  'keeps an event in the state',
  'reuses an event',
  'edits an event in evolve',
  'emits a part of the state',
])('a game that %s', (habit) => {
  const game = siege(habit);
  const played = record(game, times(1500, 'ram'), { mode: 'frozen' });

  it('gives the same log headless as in play, which verifies', () => {
    expect(record(game, times(1500, 'ram'), { mode: 'private' })).toBe(played);
    expect(verify(logOf(played), game)).toMatchObject({ ok: true, lastStep: 1500, outcome: 'won' });
  });

  it('folds without changing the records that it hands out', () => {
    const playback = new Playback(logOf(played), game);
    const records = [playback.next(), playback.next(), playback.next()];
    expect(recordsOf(played).slice(0, 3)).toEqual(records.map(({ sum, ...fields }) => fields));
    expect(foldTo(logOf(played), game, 100).state.gates[0].hp).toBe(2800);
  });

  it('is simulated to the same end', async () => {
    expect(await simulate(game, { games: 2, bot: 'random', seed: '1' })).toMatchObject({
      won: 2,
      steps: 3000,
    });
  });
});

it('CommonJS rules, which edit a frozen object in vain and in silence, fare the same', () => {
  const space = workspace();
  space.write('siege.cjs', `module.exports = (${siege})('keeps an event in the state');`);
  const words = 'run siege --rules siege.cjs --seed 1 --bot random --steps 2000 --log run.jsonl';
  expect(space.runelog(words).stdout).toContain('won after 1500 steps');
});
