import { foldTo, tell } from '@runelog/core';
import { logOf, record, resume, times } from '@runelog/core/testing';
import { cut, parsePath, verify, why } from '@runelog/inspector';
import { describe, expect, it } from 'vitest';
import { workspace } from './support/command.ts';
import { first, second, third } from './support/mines.js';

const DIGS = 3000;
const old = record(first, times(DIGS, 'dig'));
const worldIn = (text, game, step) => foldTo(logOf(text), game, step).state;

describe('a log of version 1, under later rules with other numbers, a renamed field and a new one', () => {
  it('has checkpoints of the old shape, and amounts that the later rules never give', () => {
    expect(old.length).toBeGreaterThan(256 * 1024);
    expect(old).toContain('"shape":1');
    expect(worldIn(record(second, times(DIGS, 'dig')), second).gold).toBeGreaterThan(
      2 * worldIn(old, first).gold,
    );
  });

  it.each([0, 1, 1500, DIGS])('folds to the same world at step %i', (step) => {
    const { gold } = worldIn(old, first, step);
    expect(worldIn(old, second, step)).toEqual({ gold, digs: step });
    expect(worldIn(old, third, step)).toEqual({ purse: { gold }, digs: step });
  });

  it('plays back in the same words, and is explained', () => {
    const story = (game) => [...tell(logOf(old), game, 2990)].flatMap(({ messages }) => messages);
    expect(story(second)).toEqual(story(first));
    expect(story(second)[0].text).toMatch(/^You find [1-6] gold\.$/);
    const [cause] = why(logOf(old), second, parsePath('gold')).causes;
    expect(cause.event).toEqual({ type: 'found', gold: expect.any(Number) });
  });

  it('resumes, and each step keeps the version that it was played under', () => {
    const longer = resume(old, second, times(5, 'dig'));
    expect(longer.startsWith(old)).toBe(true);
    expect(worldIn(longer, second).gold).toBeGreaterThanOrEqual(worldIn(old, first).gold + 50);
    expect(verify(logOf(longer), second)).toMatchObject({ ok: true, notRerun: DIGS + 1, rerun: 5 });
    expect(verify(logOf(longer), second, { strict: true }).failure).toMatchObject({ step: 1 });
    expect(worldIn(longer, third).purse.gold).toBe(worldIn(longer, second).gold);
  });

  it('is cut with its events as they were played', () => {
    const part = [...cut(logOf(old), second, { from: 10, to: 20 }).text].join('');
    expect(part).toContain('"amount":');
    expect(worldIn(part, third)).toEqual(worldIn(old, third, 20));
  });

  it('has its origin migrated, or is refused with the reason', () => {
    const part = [...cut(logOf(old), first, { from: 10, to: 20 }).text].join('');
    expect(worldIn(part, third)).toEqual({ purse: worldIn(old, first, 20), digs: 10 });
    expect(() => worldIn(part, { ...second, migrations: undefined })).toThrow('no migration');
  });

  it('names a migration that throws', () => {
    const migrations = { events: { 1: (event) => event.no.such } };
    expect(() => worldIn(old, { ...second, migrations })).toThrow('step 1, whose migration fails');
  });

  it('does all this on the command line too', () => {
    const space = workspace();
    const module = new URL('./support/mines.js', import.meta.url);
    space.write('later.mjs', `export { second as default } from '${module}';`);
    space.write('run.jsonl', old);
    const later = (words, input) => space.runelog(`${words} --rules later.mjs`, input);
    expect(later('state run.jsonl gold').stdout).toBe(`${worldIn(old, first).gold}\n`);
    expect(later('replay run.jsonl --at 2999').stdout).toMatch(/You find [1-6] gold/);
    expect(later('play --log run.jsonl --plain', 'dig\n').stdout).toMatch(/You find [1-6]0 gold/);
    expect(later('verify run.jsonl')).toMatchObject({ status: 0 });
  });
});
