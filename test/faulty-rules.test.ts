import { botCommands, createBot } from '@runelog/core';
import { forged, logOf, record, recordsOf, taped, times } from '@runelog/core/testing';
import { cut, find, parsePath, Shrinker, verdictLines, verify, why } from '@runelog/inspector';
import { designborne } from '@runelog/rules';
import { describe, expect, it } from 'vitest';
import { stateOf } from '../packages/rules/src/designborne/testing/given.ts';
import { overdrawingSwindle, rewriting } from './faulty/variants.ts';

function botRun(game, bot, seed) {
  const tape = taped(game, { seed });
  for (const command of botCommands(tape.recording, createBot(game, bot, seed))) {
    tape.recording.play(command);
  }
  tape.recording.finish();
  return tape.text;
}

const WON = botRun(designborne, 'hero', '1');
const RECORDS = recordsOf(WON);
const stepsWith = (test) => RECORDS.filter(({ events }) => events?.some(test)).map(({ n }) => n);
const ofType = (type) => (event) => event.type === type;
const failureOf = (text, game) => verify(logOf(text), game).failure;

describe('verify names the kind of failure, at the exact step', () => {
  it('file damage', () => {
    const text = WON.replace(
      /^(\{"n":300,.*?"x":)(\d+)/m,
      (_, start, x) => start + (Number(x) + 1),
    );
    expect(failureOf(text, designborne)).toMatchObject({ kind: 'damage', step: 300 });
  });

  it('a draw that does not follow from the seed, even where the events would be the same', () => {
    const [step] = stepsWith(ofType('damaged'));
    const lucky = forged(WON, (line) => {
      const [first, ...rest] = line.draws ?? [];
      return line.n === step
        ? { ...line, draws: [first.with(4, first[4] === 0 ? 1 : 0), ...rest] }
        : line;
    });
    expect(failureOf(lucky, designborne)).toMatchObject({
      kind: 'draw',
      step,
      contrasts: [{ what: 'draw 0' }],
    });
  });

  it('changed rules, with what was recorded beside what is recomputed', () => {
    const cheaper = rewriting((event) =>
      event.type === 'bought' ? { ...event, price: event.price - 1 } : event,
    );
    const steps = stepsWith(ofType('bought'));
    const report = verify(logOf(WON), cheaper);
    expect(report.failure).toMatchObject({ kind: 'rules', step: steps[0], command: 'buy vial' });
    const [{ recorded, recomputed }] = report.failure.contrasts;
    expect(recorded.price - recomputed.price).toBe(1);
    expect(report.failures).toBe(steps.length);
  });

  const doubledBerries = {
    ...designborne,
    evolve(state, event) {
      designborne.evolve(state, event);
      if (event.type === 'maxHpRaised') {
        designborne.evolve(state, event);
      }
    },
  };

  it('a changed fold, between the two checkpoints around it', () => {
    const [step] = stepsWith(ofType('maxHpRaised'));
    const checkpoints = RECORDS.filter(({ kind }) => kind === 'checkpoint').map(
      ({ after }) => after,
    );
    const failure = failureOf(WON, doubledBerries);
    expect(failure).toMatchObject({
      kind: 'fold',
      since: checkpoints.findLast((after) => after < step) ?? 0,
      step: checkpoints.find((after) => after >= step),
    });
    expect(failure.contrasts).toContainEqual({
      what: 'player.maxHp',
      recorded: 155,
      recomputed: 160,
    });
  });

  it('"rules or fold changed", where no checkpoint follows to tell them apart', () => {
    const noCheckpoints = WON.replace(/^.*"state":.*\n/gm, '');
    const forgetful = {
      ...designborne,
      evolve: (state, event) => event.type === 'gateUnlocked' || designborne.evolve(state, event),
    };
    const [step] = stepsWith(ofType('gateEntered'));
    const report = verify(logOf(noCheckpoints), forgetful);
    expect(report.failure).toMatchObject({ kind: 'rules-or-fold', step });
    expect(verdictLines(report)[0]).toContain('rules or fold changed');
    expect(failureOf(WON, forgetful).kind).toBe('fold');
  });

  it.each([
    ['Math.random', () => Math.random()],
    ['the clock', () => Date.now()],
    [
      'a counter outside the state',
      (
        (count) => () =>
          ++count
      )(0),
    ],
  ])('nondeterminism from %s', (_source, unsteady) => {
    const game = rewriting((event) =>
      event.type === 'gateUnlocked' ? { ...event, creak: unsteady() } : event,
    );
    const [step] = stepsWith(ofType('gateUnlocked'));
    const text = botRun(game, 'hero', '1');
    expect(failureOf(text, game)).toMatchObject({ kind: 'nondeterminism', step });
  });

  it('a broken invariant', () => {
    const noGate = rewriting((event) => (event.type === 'gateRose' ? { type: 'waited' } : event));
    expect(failureOf(WON, noGate)).toMatchObject({
      kind: 'invariant',
      step: stepsWith(ofType('gateRose'))[0],
      message: expect.stringContaining('gate-where-boss-fell'),
    });
  });
});

describe('a knife swindle that overdraws the wallet', () => {
  const text = botRun(overdrawingSwindle, 'trader', '1');
  const log = logOf(text);
  const fault = recordsOf(text).find(({ kind }) => kind === 'fault');
  const faultsIn = (lines, game) =>
    verify(logOf(lines.join('')), game).faults.map(({ status }) => status);

  it('is reproduced under the rules that have it, and fixed under the real ones', () => {
    expect(fault.fault).toContain('runes-never-negative');
    expect(verify(log, overdrawingSwindle)).toMatchObject({ ok: false, failures: 0 });
    expect(verify(log, designborne).ok).toBe(true);
  });

  it('is traced by why to the swindle and its draw', () => {
    const { value, causes } = why(log, designborne, parsePath('player.runes'), { at: 'fault' });
    expect(value).toBeLessThan(0);
    expect(causes[0]).toMatchObject({
      isFault: true,
      command: 'sell knife',
      event: { type: 'saleSwindled', taken: 175 },
      changes: [{ path: 'player.runes', old: value + 175, new: value }],
    });
    const [[, label, , , roll, threshold]] = causes[0].draws;
    expect([label, threshold, roll < threshold]).toEqual(['knife-swindle', 10, true]);
  });

  it('is found by a question about the broken world', () => {
    const match = find(log, designborne, ({ state }) => state.player.runes < 0);
    expect(match).toMatchObject({ step: fault.after, isFault: true });
  });

  it('can be cut out, with its dice', () => {
    const part = [...cut(log, designborne, { from: fault.after, to: fault.after }).text];
    expect(faultsIn(part, overdrawingSwindle)[0]).toBe('reproduced');
  });

  it('shrinks until no single command can be removed, and to a few steps from an origin', () => {
    const shrinker = new Shrinker(log, overdrawingSwindle);
    Array.from(shrinker.minimiser.run());
    const small = recordsOf(shrinker.log().join(''));
    const moves = small.filter(({ cmd }) => cmd);
    expect(small[0]).toMatchObject({ kind: 'step', n: 0 });
    expect(moves.length).toBeLessThan(fault.after / 2);
    expect(verify(logOf(shrinker.log().join('')), overdrawingSwindle)).toMatchObject({
      failures: 0,
      faults: [{ status: 'reproduced' }],
    });

    const overdraws = (kept) => {
      const { recording } = taped(overdrawingSwindle, { seed: '1' });
      return kept.some(({ cmd, key }) => recording.play(cmd, { key }).kind === 'fault');
    };
    expect(overdraws(moves)).toBe(true);
    expect(moves.filter((_move, index) => overdraws(moves.toSpliced(index, 1)))).toEqual([]);

    const tail = shrinker.tail().text;
    const records = recordsOf(tail.join(''));
    expect(records[0].kind).toBe('origin');
    expect(records.filter(({ cmd }) => cmd).length).toBeLessThanOrEqual(5);
    expect(faultsIn(tail, overdrawingSwindle)).toEqual(['reproduced']);
    expect(faultsIn(tail, designborne)).toEqual(['fixed']);
  });

  it('still shrinks after other rules have changed, from a recorded world', () => {
    const keyless = rewriting(
      (event) =>
        event.type === 'lootDropped' && event.item === 'key' ? { type: 'waited' } : event,
      overdrawingSwindle,
    );
    expect(new Shrinker(log, keyless).startsLateAt).toBeGreaterThan(0);
    expect(() => new Shrinker(log, designborne)).toThrow('no longer shows');
  });
});

describe('why player.hp explains a death', () => {
  const lastChange = (text) => why(logOf(text), designborne, parsePath('player.hp')).causes[0];
  const playedIn = (drawing, options, command) =>
    record(designborne, times(20, command), {
      from: { state: stateOf(drawing, options), n: 0, key: 0 },
    });

  it('by a blow, with the roll that landed it', () => {
    const { changes, draws, event, words } = lastChange(botRun(designborne, 'reckless', '1'));
    expect(changes[0].new).toBe(0);
    expect(draws.at(-1).slice(1, 3)).toEqual(['enemy-hit', event.by]);
    expect(words).toMatch(/you for \d+/);
  });

  it('in the Void', () => {
    expect(lastChange(playedIn('@+', {}, 'move east'))).toMatchObject({
      command: 'move east',
      event: { type: 'playerDied', cause: 'void' },
      changes: [{ old: 150, new: 0 }],
    });
  });

  it("by the player's own slam, with the roll that an earlier event came of", () => {
    const cause = lastChange(playedIn('@Y', { hp: 80, inventory: { hammer: 1 } }, 'slam east'));
    expect(cause).toMatchObject({ event: { cause: 'splash' }, draws: [] });
    expect(cause.earlierDraws[0][1]).toBe('hit');
  });
});
