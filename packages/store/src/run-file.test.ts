import { existsSync, linkSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { FileError, foldTo } from '@runelog/core';
import { purse, record } from '@runelog/core/testing';
import { afterAll, describe, expect, it } from 'vitest';
import { createRun, findLogs, resumeRun, withLog, writeNewFile } from './index.ts';

const folder = mkdtempSync(join(tmpdir(), 'runelog-store-'));
afterAll(() => rmSync(folder, { recursive: true }));

const setup = { seed: 'test' };
const resumption = { gameOf: () => purse };
const TEXT = record(purse, ['flip', 'note ඞ', 'hoard', 'flip']);

function fileWith(name, content) {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

describe('a new run', () => {
  it('has each step in the file as soon as it is played', async () => {
    const path = join(folder, 'new/folder/live.jsonl');
    const run = await createRun(path, purse, setup);
    run.recording.play('hoard');
    expect(await withLog(path, (log) => foldTo(log, purse).state)).toEqual(run.recording.state);
    run.close();
    expect(readFileSync(path, 'utf8')).toBe(record(purse, ['hoard']));
  });

  it('never overwrites', async () => {
    const path = fileWith('precious.txt', 'mine');
    await expect(createRun(path, purse, setup)).rejects.toThrow('already exists');
    await expect(writeNewFile(path, ['theirs'])).rejects.toThrow('already exists');
    expect(readFileSync(path, 'utf8')).toBe('mine');
  });

  it('leaves no file when the game cannot start', async () => {
    const path = join(folder, 'stillborn.jsonl');
    const broken = { ...purse, start: (step) => step.emit(null) };
    await expect(createRun(path, broken, setup)).rejects.toThrow('failed to create its world');
    expect(existsSync(path)).toBe(false);
  });
});

describe('a second writer', () => {
  it('is refused under any name for the file, until the first has closed', async () => {
    const path = join(folder, 'held.jsonl');
    const first = await createRun(path, purse, setup);
    linkSync(path, join(folder, 'alias.jsonl'));
    await expect(resumeRun(path, resumption)).rejects.toThrow('another process');
    await expect(resumeRun(join(folder, 'alias.jsonl'), resumption)).rejects.toThrow(
      'another process',
    );
    first.close();
    (await resumeRun(path, resumption)).close();
  });
});

describe('a damaged or foreign file', () => {
  it.each([TEXT.replace('"gems":1', '"gems":9'), 'dear diary'])(
    'is never written to',
    async (text) => {
      const path = fileWith('damaged.jsonl', text);
      await expect(resumeRun(path, resumption)).rejects.toThrow(FileError);
      expect(readFileSync(path, 'utf8')).toBe(text);
    },
  );
});

describe('a gzipped log', () => {
  it('reads like a plain one', async () => {
    const path = fileWith('packed.jsonl.gz', gzipSync(TEXT));
    expect(await withLog(path, (log) => foldTo(log, purse, 2).state.hoard)).toEqual([{ gems: 2 }]);
  });

  it('resumes in a copy beside it, but not over one', async () => {
    const path = fileWith('resumed.jsonl.gz', gzipSync(TEXT));
    const run = await resumeRun(path, resumption);
    run.close();
    expect(readFileSync(join(folder, 'resumed.jsonl'), 'utf8')).toBe(TEXT);
    expect(run.notices[0]).toContain('goes on in');
    await expect(resumeRun(path, resumption)).rejects.toThrow('which exists');
  });

  it('is written when the name asks for it', async () => {
    const path = join(folder, 'written.jsonl.gz');
    await writeNewFile(path, [TEXT]);
    expect(gunzipSync(readFileSync(path)).toString()).toBe(TEXT);
  });

  it.each([
    ['cut short', gzipSync(TEXT).subarray(0, 100), 'is a damaged gzip file'],
    ['one endless line', gzipSync(Buffer.alloc(40 * 1024 * 1024)), 'or to a line of over'],
  ])('is refused when it is %s', async (_name, bytes, message) => {
    await expect(withLog(fileWith('bad.jsonl.gz', bytes), () => {})).rejects.toThrow(message);
  });
});

it('finds the logs under a folder, and nothing else', async () => {
  for (const name of ['b.jsonl', 'deep/a.JSONL.gz', 'readme.txt']) {
    await writeNewFile(join(folder, 'many', name), ['']);
  }
  expect(findLogs([join(folder, 'many')])).toEqual([
    join(folder, 'many/b.jsonl'),
    join(folder, 'many/deep/a.JSONL.gz'),
  ]);
});
