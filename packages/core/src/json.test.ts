import { describe, expect, it } from 'vitest';
import { checkChanges } from './json.ts';

describe('checking a state against the one before', () => {
  const untouchable = new Proxy({}, { ownKeys: () => expect.unreachable('It was read') });
  const before = { far: untouchable, near: { list: [1, { hp: 2 }] } };

  it('does not look into what the two share', () => {
    expect(() =>
      checkChanges({ ...before, near: { list: [3], gone: undefined } }, before),
    ).not.toThrow();
  });

  it.each([
    [[1, { hp: Number.NaN }], 'state.near.list.1.hp is not JSON'],
    [[1, new Map()], 'state.near.list.1 is not JSON'],
    [[1, before.near.list[1], undefined], 'state.near.list.2 is not JSON'],
  ])('names what is not JSON in a part that changed, in case %#', (list, message) => {
    expect(() => checkChanges({ near: { list } }, before)).toThrow(message);
  });
});
