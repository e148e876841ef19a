import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, it, vi } from 'vitest';
import { writeNewFile } from './new-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'runelog-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

it('writes each text of an async iterable without waiting for the next', async () => {
  const path = join(folder, 'streamed.txt');
  async function* texts() {
    yield 'one ';
    await vi.waitFor(() => expect(statSync(path).size).toBe(4));
    yield 'two';
  }
  await writeNewFile(path, texts());
  expect(readFileSync(path, 'utf8')).toBe('one two');
});

it('gzips them if the name says so', async () => {
  const path = join(folder, 'streamed.txt.gz');
  async function* texts() {
    yield* ['one ', 'two'];
  }
  await writeNewFile(path, texts());
  expect(gunzipSync(readFileSync(path)).toString()).toBe('one two');
});

it.each(['failed.txt', 'failed.txt.gz'])('leaves no part of %s if they fail', async (name) => {
  const path = join(folder, name);
  async function* texts() {
    yield 'one ';
    throw new Error('There is no more');
  }
  await expect(writeNewFile(path, texts())).rejects.toThrow('There is no more');
  expect(existsSync(path)).toBe(false);
});
