import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Batcher } from './batcher.ts';

let disk = null;
let batcher = null;

const add = (text) => batcher.add(Buffer.from(text));

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
  disk = { writes: [], isFull: false };
  batcher = new Batcher((bytes) => {
    if (disk.isFull) {
      throw new Error('The disk is full');
    }
    disk.writes.push(Buffer.from(bytes).toString());
  });
});

afterEach(() => vi.useRealTimers());

it('writes once a batch is full, and never splits what it was given', () => {
  const [first, second, third] = ['a', 'b', 'c'].map((letter) => letter.repeat(30_000));
  [first, second, third].forEach(add);
  expect(disk.writes).toEqual([first + second]);
  batcher.drain();
  expect(disk.writes).toEqual([first + second, third]);
});

it('keeps the order around what is larger than a batch', () => {
  const large = 'b'.repeat(100_000);
  ['a', large, 'c'].forEach(add);
  batcher.drain();
  expect(disk.writes).toEqual(['a', large, 'c']);
});

it('holds nothing back from a slow writer', () => {
  add('a');
  vi.advanceTimersByTime(101);
  add('b');
  expect(disk.writes.join('')).toBe('ab');
});

it('keeps what it took through a failed write, and drops what it refused', () => {
  add('a');
  disk.isFull = true;
  vi.advanceTimersByTime(101);
  expect(() => add('b')).toThrow('full');
  disk.isFull = false;
  add('c');
  expect(disk.writes.join('')).toBe('ac');
});
