import { describe, expect, it } from 'vitest';
import { botDice, keyedDice } from '../index.ts';

const range = (length) => Array.from({ length }, (_, index) => index);

/** Pearson's statistic for pairs of d6 rolls, which has 35 degrees of freedom. */
function chiSquare(pairs) {
  const counts = Array(36).fill(0);
  for (const [first, second] of pairs) {
    counts[first * 6 + second] += 1;
  }
  const expected = pairs.length / 36;
  return counts.reduce(
    (sum, count) => sum + ((count - expected) * (count - expected)) / expected,
    0,
  );
}

describe('keyed dice', () => {
  it('give the values that recorded logs depend on', () => {
    const dice = keyedDice('42');
    expect(range(12).map((key) => dice(key, 'hit', 0, 0, 100))).toMatchInlineSnapshot(`
      [
        60,
        59,
        61,
        48,
        8,
        2,
        48,
        61,
        28,
        13,
        69,
        78,
      ]
    `);
    expect([
      dice(1, 'wander', 4107, 0, 1_000_000),
      dice(1, 'wander', 4107, 1, 1_000_000),
      dice(1, 'wander', -1, 0, 1_000_000),
      dice(5_000_000_000, 'wander', 6_000_000_000, 0, 1_000_000),
      keyedDice('ඞ seed')(0, 'é', 0, 0, 9_000_000_000),
    ]).toMatchInlineSnapshot(`
      [
        361402,
        606568,
        262779,
        173085,
        2505202879,
      ]
    `);
  });

  const dice = keyedDice('axes');
  it.each([
    ['seeds', (index) => keyedDice(`${index}`)(1, 'hit', 0, 0, 6)],
    ['keys', (index) => dice(index, 'hit', 0, 0, 6)],
    ['labels', (index) => dice(1, `hit${index}`, 0, 0, 6)],
    ['subjects', (index) => dice(1, 'hit', index, 0, 6)],
    ['subjects past 32 bits', (index) => dice(1, 'hit', index * 0x1_0000_0000, 0, 6)],
    ['repeats', (index) => dice(1, 'hit', 0, index, 6)],
    [
      'a key and a subject that swap',
      (index) => dice(index >> (index & 1), 'hit', index >> (~index & 1), 0, 6),
    ],
  ])('are even and independent between neighbouring %s', (_axis, roll) => {
    const pairs = range(7200).map((index) => [roll(2 * index), roll(2 * index + 1)]);
    // One fair sample in a thousand exceeds 66.6.
    expect(chiSquare(pairs)).toBeLessThan(66.6);
  });

  it('hash the whole of a long seed', () => {
    const rolls = (seed) => range(4).map((key) => keyedDice(seed)(key, 'hit', 0, 0, 1000));
    expect(rolls(`${'9'.repeat(500)}1`)).not.toEqual(rolls(`${'9'.repeat(500)}2`));
  });

  it("are not a bot's dice", () => {
    const bot = botDice('42');
    expect(range(8).map(() => bot.roll(1000))).not.toEqual(
      range(8).map((key) => keyedDice('42')(key, 'bot', 0, 0, 1000)),
    );
  });
});
