import { describe, expect, it } from 'vitest';
import { foldTo, Recording } from '../index.ts';
import { logOf, purse, record, recordsOf, resume, taped, times } from '../testing/index.ts';

const MIXED = ['flip', 'bet high 99', 'note look here', 'trip', 'bet low 2', 'overdraw', 'hoard'];
const withoutCheckpoints = (text) => text.split('\n').filter((line) => !line.includes('"state":'));

describe('a log', () => {
  it('has these bytes', () => {
    expect(record(purse, MIXED)).toMatchInlineSnapshot(`
      "{"runelog":1,"game":"purse","rules":1,"seed":"test","options":{},"sum":2601856058}
      {"n":0,"events":[{"type":"gained","amount":10}],"draws":[],"sum":479001698}
      {"n":1,"cmd":"flip","events":[{"type":"flipped"},{"type":"gained","amount":1}],"draws":[[1,"heads",0,100,11,50]],"sum":1244906890}
      {"after":1,"cmd":"bet high 99","refused":"You cannot stake that.","sum":3301658722}
      {"after":1,"note":"look here","sum":4018237793}
      {"after":1,"cmd":"trip","key":2,"fault":"tripped","events":[{"type":"gained","amount":1000}],"draws":[],"sum":2491124515}
      {"n":2,"cmd":"bet low 2","events":[{"type":"gained","amount":-2}],"draws":[[0,"die",0,6,5]],"sum":2988957750}
      {"after":2,"cmd":"overdraw","key":4,"fault":"Broken invariant solvent","events":[{"type":"gained","amount":-10}],"draws":[],"sum":2459499427}
      {"n":3,"cmd":"hoard","events":[{"type":"hoarded","chest":{"gems":1}},{"type":"polished"}],"draws":[],"sum":985078575}
      {"after":3,"key":5,"rules":1,"shape":1,"chain":985078575,"state":{"coins":9,"flips":1,"hoard":[{"gems":2}],"left":false},"sum":1210183170}
      "
    `);
  });

  it('is the same whichever world recorded it', () => {
    expect(record(purse, MIXED, { mode: 'frozen' })).toBe(
      record(purse, MIXED, { mode: 'private' }),
    );
  });

  it('folds to the live state, skipping faults', () => {
    const tape = taped(purse);
    for (const command of MIXED.filter((text) => !text.startsWith('note'))) {
      tape.recording.play(command);
      expect(foldTo(logOf(tape.text), purse).state).toEqual(tape.recording.state);
    }
  });

  it('holds the command that ended the game', () => {
    expect(recordsOf(record(purse, ['leave'])).at(-2)).toMatchObject({ n: 1, cmd: 'leave' });
  });

  it('names a key only where it is not the next one', () => {
    const tape = taped(purse);
    tape.recording.play('flip', { key: 9 });
    tape.recording.play('flip');
    expect(tape.text).toContain('{"n":1,"key":9,"cmd"');
    expect(tape.text).toContain('{"n":2,"cmd"');
    expect(recordsOf(tape.text).map(({ key }) => key)).toEqual([0, 9, 10]);
  });

  it('can start from an origin, and numbers its steps on from there', () => {
    const from = { state: { ...purse.initial(), coins: 77 }, n: 40, key: 45 };
    const text = record(purse, ['hoard'], { from });
    expect(recordsOf(text).slice(0, 2)).toMatchObject([
      { kind: 'origin', after: 40, key: 45, origin: { coins: 77 } },
      { kind: 'step', n: 41, key: 46 },
    ]);
    expect(foldTo(logOf(text), purse).state).toMatchObject({ coins: 77, hoard: [{ gems: 2 }] });
  });

  it('spends under a sixteenth of itself on checkpoints, even as the state grows', () => {
    const text = record(purse, times(5000, 'hoard'));
    const checkpoints = text.split('\n').filter((line) => line.includes('"state":'));
    const periodic = checkpoints.slice(0, -1).join('\n');
    expect(periodic.length / text.length).toBeLessThan(1 / 16);
  });

  it('has a checkpoint every 64 kB when the state is small', () => {
    const stretches = record(purse, times(5000, 'flip')).split(/^.*"state":.*\n/m);
    const kilobytes = stretches.slice(0, -2).map(({ length }) => Math.round(length / 1024));
    expect(kilobytes).toEqual(Array(9).fill(64));
  });
});

describe('a step that cannot be written', () => {
  it.each(['frozen', 'private'])('is not taken in a %s world, and can be tried again', (mode) => {
    let text = '';
    let isFull = false;
    const recording = Recording.start(purse, { seed: 'test', mode }, (lines) => {
      if (isFull) {
        throw new Error('disk full');
      }
      text += lines;
    });
    isFull = true;
    expect(() => recording.play('hoard')).toThrow('disk full');
    expect(recording.state.hoard).toEqual([]);
    isFull = false;
    recording.play('hoard');
    recording.finish();
    expect(text).toBe(record(purse, ['hoard']));
  });
});

describe('resuming', () => {
  it('after every command gives the same lines as playing straight through', () => {
    const commands = [...MIXED, ...MIXED];
    const reopened = commands.reduce(
      (text, command) => resume(text, purse, [command]),
      record(purse, []),
    );
    expect(withoutCheckpoints(reopened)).toEqual(withoutCheckpoints(record(purse, commands)));
  });

  it('from a checkpoint keeps the key that a fault spent', () => {
    const long = [...times(3000, 'flip'), 'trip'];
    const reopened = resume(record(purse, long), purse, ['flip']);
    expect(withoutCheckpoints(reopened)).toEqual(
      withoutCheckpoints(record(purse, [...long, 'flip'])),
    );
  });

  it('and playing nothing adds no byte, even under newer rules', () => {
    const text = record(purse, MIXED);
    expect(resume(text, { ...purse, version: 2 }, [])).toBe(text);
  });

  it('under newer rules stamps only the new steps', () => {
    const old = record(purse, ['flip']);
    const text = resume(old, { ...purse, version: 2 }, ['flip']);
    expect(text.startsWith(old)).toBe(true);
    expect(recordsOf(text).slice(-3)).toMatchObject([
      { kind: 'rules', after: 1, rules: 2 },
      { kind: 'step', n: 2 },
      { kind: 'checkpoint', rules: 2 },
    ]);
  });

  it('under older rules names the version that is needed', () => {
    const text = resume(record(purse, ['flip']), { ...purse, version: 2 }, ['flip']);
    expect(() => resume(text, purse, [])).toThrow('needs version 2 of the purse rules');
  });
});
