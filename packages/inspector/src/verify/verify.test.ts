import { forged, logOf, purse, record, resume, times } from '@runelog/core/testing';
import { describe, expect, it } from 'vitest';
import { verdictLines, verify } from '../index.ts';

const COMMANDS = ['flip', 'bet low 99', 'hoard', 'bet high 2', 'flip', 'trip', 'flip'];
const SOUND = record(
  purse,
  COMMANDS.filter((command) => command !== 'trip'),
);
const FAULTY = record(purse, COMMANDS);

/** The game with one verb decided otherwise. */
function patched(verb, decide, version = 1) {
  const own = (step, command) => (command[0] === verb ? decide : purse.decide)(step, command);
  return { ...purse, version, decide: own };
}

const richerHoard = (step) => step.emit({ type: 'hoarded', chest: { gems: 5 } });

describe('verify', () => {
  it('passes a log as it was recorded', () => {
    expect(verify(logOf(SOUND), purse)).toMatchObject({
      ok: true,
      lastStep: 5,
      rerun: 6,
      failures: 0,
    });
  });

  it('gives a fingerprint that notes and refusals do not change, and a step does', () => {
    const of = (commands) => verify(logOf(record(purse, commands)), purse).fingerprint;
    expect(of(['flip', 'note hm', 'bet low 99', 'flip'])).toBe(of(['flip', 'flip']));
    expect(of(['flip', 'hoard'])).not.toBe(of(['flip', 'flip']));
  });

  it('reruns later steps from the recorded world, so one change is one failure', () => {
    const report = verify(logOf(SOUND), patched('hoard', richerHoard));
    expect(report.failures).toBe(1);
    expect(verdictLines(report)).toEqual([
      'test.jsonl: FAILED at step 2 (hoard): rules changed',
      '  The command no longer gives what was recorded.',
      '  event 0',
      '    recorded:   {"type":"hoarded","chest":{"gems":1}}',
      '    recomputed: {"type":"hoarded","chest":{"gems":5}}',
    ]);
  });

  it('says both that a step differs and that a later fault is fixed', () => {
    const changed = patched('hoard', richerHoard);
    const mended = {
      ...changed,
      decide: (step, c) => (c[0] === 'trip' ? 'No.' : changed.decide(step, c)),
    };
    expect(verify(logOf(FAULTY), mended)).toMatchObject({
      failure: { step: 2 },
      faults: [{ after: 4, status: 'fixed', now: 'refused: No.' }],
    });
  });

  it('fails while a fault reproduces, with where it throws, and passes once it is fixed', () => {
    const report = verify(logOf(FAULTY), purse);
    expect(report).toMatchObject({ ok: false, failures: 0, faults: [{ status: 'reproduced' }] });
    expect(report.faults[0].stack).toContain('purse.js');
    expect(
      verify(
        logOf(FAULTY),
        patched('trip', () => undefined),
      ).ok,
    ).toBe(true);
  });

  it('notices a refusal that no longer stands, but not one that is reworded', () => {
    const betting = (refuse) =>
      patched('bet', (step, command) => (command[2] === 99 ? refuse : purse.decide(step, command)));
    expect(verify(logOf(SOUND), betting(undefined)).failure).toMatchObject({
      kind: 'rules',
      command: 'bet low 99',
    });
    expect(verify(logOf(SOUND), betting('Too much.')).ok).toBe(true);
  });

  it('notices a command that the game no longer has', () => {
    const { hoard, ...commands } = purse.commands;
    expect(verify(logOf(SOUND), { ...purse, commands }).failure).toMatchObject({
      kind: 'rules',
      step: 2,
    });
  });

  it('notices a checkpoint that is not the fold', () => {
    const text = forged(
      SOUND,
      (line) => line.state && { ...line, state: { ...line.state, flips: 9 } },
    );
    expect(verify(logOf(text), purse).failure).toMatchObject({
      kind: 'fold',
      contrasts: [{ what: 'flips', recorded: 9, recomputed: 3 }],
    });
  });

  it('notices rules that change the state behind the events', () => {
    const sly = patched('flip', (step) => {
      step.state.flips += 1;
    });
    const honest = record(
      patched('flip', () => undefined),
      times(3, 'flip'),
    );
    expect(verify(logOf(honest), sly).failure).toMatchObject({
      kind: 'contract',
      message: expect.stringContaining('change flips directly'),
    });
    expect(() => record(sly, times(3, 'flip'))).toThrow('not the fold of its events');
    expect(verify(logOf(record(sly, ['flip'], { mode: 'frozen' })), sly).faults).toMatchObject([
      { status: 'reproduced' },
    ]);
  });

  it('notices Math.random even when the rerun comes out the same', () => {
    const lucky = patched('hoard', (step, command) =>
      Math.random() < 2 ? purse.decide(step, command) : 'No.',
    );
    expect(verify(logOf(SOUND), lucky).failure).toMatchObject({ kind: 'nondeterminism', step: 2 });
  });

  it('does not call a fault fixed because its command is gone', () => {
    const { trip, ...commands } = purse.commands;
    expect(verify(logOf(FAULTY), { ...purse, commands }).failure).toMatchObject({
      kind: 'rules',
      command: 'trip',
    });
  });

  it('reports a cut line as such, and what precedes it as sound', () => {
    expect(verify(logOf(SOUND.slice(0, -20)), purse)).toMatchObject({ ok: true, torn: true });
  });
});

describe('steps played under older rules', () => {
  const newer = patched('hoard', richerHoard, 2);
  const text = resume(SOUND, newer, ['hoard']);

  it('are counted as not rerun', () => {
    expect(verify(logOf(text), newer)).toMatchObject({ ok: true, notRerun: 6, rerun: 1 });
  });

  it('are rerun when verify is strict', () => {
    expect(verify(logOf(text), newer, { strict: true }).failure).toMatchObject({ step: 2 });
  });

  it('still have their draws checked', () => {
    const loaded = forged(text, (line) =>
      line.n === 1
        ? { ...line, draws: [line.draws[0].with(4, (line.draws[0][4] + 1) % 100)] }
        : line,
    );
    expect(verify(logOf(loaded), newer).failure).toMatchObject({ kind: 'draw', step: 1 });
  });
});
