import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { batched } from './batched.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

function file() {
  const held = { writes: [], isFull: false, flush() {}, close: vi.fn() };
  held.append = (text) => {
    if (held.isFull) {
      throw new Error('The disk is full');
    }
    held.writes.push(text);
  };
  return [held, batched(held)];
}

it('writes the first append at once, and the rest together within a twentieth of a second', () => {
  const [held, log] = file();
  ['a', 'b', 'c'].forEach(log.append);
  expect(held.writes).toEqual(['a']);
  vi.advanceTimersByTime(50);
  expect(held.writes).toEqual(['a', 'bc']);
});

it('keeps what was taken through a failed write, and drops the step that was not', () => {
  const [held, log] = file();
  ['a', 'b'].forEach(log.append);
  held.isFull = true;
  vi.advanceTimersByTime(50);
  expect(() => log.append('c')).toThrow('full');
  held.isFull = false;
  log.append('d');
  expect(held.writes.join('')).toBe('abd');
});

it('says on closing that steps could not be written, and still closes', () => {
  const [held, log] = file();
  ['a', 'b'].forEach(log.append);
  held.isFull = true;
  expect(() => log.close()).toThrow('full');
  expect(held.close).toHaveBeenCalled();
});
