import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FileError, foldTo } from '@runelog/core';
import { purse, record, recordsOf, resume, times } from '@runelog/core/testing';
import { afterAll, describe, expect, it } from 'vitest';
import { createRun, resumeRun, withLog } from './index.ts';

const folder = mkdtempSync(join(tmpdir(), 'runelog-store-'));
afterAll(() => rmSync(folder, { recursive: true }));

const path = join(folder, 'run.jsonl');
const FIRST = record(purse, ['flip', 'note é "ඞ" \\ 🐺', 'bet high 99', 'trip']);
const TEXT = resume(FIRST, purse, ['hoard']);

function resumed(content) {
  writeFileSync(path, content);
  return resumeRun(path, { gameOf: () => purse });
}

describe('a log cut at any byte', () => {
  it('opens at its last whole step, says so, and resumes cleanly', async () => {
    const bytes = Buffer.from(TEXT);
    for (let length = bytes.indexOf('\n'); length <= bytes.length; length += 1) {
      const whole = bytes.subarray(0, bytes.lastIndexOf('\n', length) + 1).toString();
      const steps = recordsOf(whole).filter(({ kind }) => kind === 'step');
      const isTorn = length > Buffer.byteLength(whole);
      const run = await resumed(bytes.subarray(0, length));
      expect(run.notices).toEqual(
        steps.length === 0
          ? [expect.stringContaining('starts again from its seed')]
          : times(Number(isTorn), expect.stringContaining(`opens at step ${steps.length - 1}`)),
      );
      run.recording.play('leave');
      run.close();
      expect(readFileSync(path, 'utf8')).toBe(resume(whole, purse, ['leave']));
    }
  }, 60_000);

  it('is not resumed, and is left alone, if the cut is in its header', async () => {
    for (let length = 0; length < TEXT.indexOf('\n'); length += 1) {
      await expect(resumed(TEXT.slice(0, length))).rejects.toThrow(/is empty|is cut short/);
      expect(readFileSync(path, 'utf8')).toBe(TEXT.slice(0, length));
    }
  });

  it('does not become another world if the cut is in its starting state', async () => {
    const from = { state: { ...purse.initial(), coins: 77 }, n: 0, key: 0 };
    const cut = record(purse, [], { from }).slice(0, -20);
    await expect(resumed(cut)).rejects.toThrow('its starting state is cut short');
    expect(readFileSync(path, 'utf8')).toBe(cut);
  });

  it.each([
    ['its seed', {}],
    ['a state', { from: { state: { ...purse.initial(), coins: 77 }, n: 0, key: 0 } }],
  ])('is begun again by the same run from %s, if the cut is before its world', async (_, start) => {
    const whole = record(purse, [], start);
    for (let length = 0; length < whole.length; length += 1) {
      writeFileSync(path, whole.slice(0, length));
      (await createRun(path, purse, { seed: 'test', ...start })).close();
      expect(readFileSync(path, 'utf8')).toBe(whole);
    }
    for (const [content, seed] of [
      [whole, 'test'],
      [whole.slice(0, -20), 'other'],
    ]) {
      writeFileSync(path, content);
      await expect(createRun(path, purse, { seed, ...start })).rejects.toThrow('already exists');
      expect(readFileSync(path, 'utf8')).toBe(content);
    }
  });

  it.each([0, 9])('may end in the zeros of a power cut, %i bytes into a line', async (bytes) => {
    const run = await resumed(TEXT + '{"n":3,"cmd"'.slice(0, bytes) + '\0'.repeat(4096));
    run.close();
    expect(run.notices).toEqual([expect.stringContaining('opens at step 2')]);
    expect(readFileSync(path, 'utf8')).toBe(TEXT);
  });
});

it('a whole last step is not dropped as torn when its newline is damaged', async () => {
  const damaged = `${TEXT.slice(0, TEXT.lastIndexOf('\n{"after"'))}x`;
  await expect(resumed(damaged)).rejects.toThrow(FileError);
  expect(readFileSync(path, 'utf8')).toBe(damaged);
});

describe('a log as editors and Windows save it', () => {
  const LONG = record(purse, times(4000, 'flip'));

  it.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CRLF cut before its last LF', (text) => text.replaceAll('\n', '\r\n').slice(0, -1)],
    ['a BOM', (text) => `\ufeff${text}`],
    ['blank lines', (text) => `\n${text.replaceAll('\n', '\n\n')}`],
    ['stray spaces', (text) => text.replaceAll('\n', ' \n\t')],
    ['no final newline', (text) => text.trimEnd()],
  ])('resumes like a clean one with %s', async (_name, save) => {
    for (const clean of [TEXT, LONG]) {
      const run = await resumed(save(clean));
      run.recording.play('flip');
      run.close();
      expect(run.notices).toEqual([]);
      expect(recordsOf(readFileSync(path))).toEqual(recordsOf(resume(clean, purse, ['flip'])));
      expect(await withLog(path, (log) => foldTo(log, purse).state)).toEqual(run.recording.state);
    }
  });
});
