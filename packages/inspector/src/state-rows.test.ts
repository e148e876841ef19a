import { describe, expect, it } from 'vitest';
import { foundRows, stateRows, valueInBrief } from './index.ts';

const before = { hero: { hp: 9, name: 'Ada' }, foes: [{ kind: 'Wolf', hp: 3 }], bag: [] };
const pair = { before, state: { ...before, hero: { hp: 4, name: 'Ada' } } };
const crowd = { state: { ids: Array.from({ length: 250 }, (_, id) => id) }, before: {} };

const told = (rows) =>
  rows.map(
    ({ depth, name, value, isChanged }) =>
      `${' '.repeat(depth)}${name} ${valueInBrief(value)}${isChanged ? '*' : ''}`,
  );
const found = (query) => told(foundRows(pair, new Map(), query).rows);

describe('the rows of a state', () => {
  it('hold only what is unfolded, and mark a change and what holds it', () => {
    expect(told(stateRows(pair, new Map([['hero', 100]])))).toEqual([
      'hero {Ada}*',
      ' hp 4*',
      ' name "Ada"',
      'foes [1 item]',
      'bag [0 items]',
    ]);
  });

  it('show a long list a part at a time', () => {
    const rows = stateRows(crowd, new Map([['ids', 100]]));
    expect([rows.length, rows.at(-1).more]).toEqual([102, 150]);
  });

  it('are found by name, by value in any letter case, or by both', () => {
    expect(found('hp')).toEqual(['hero.hp 4*', 'foes.0.hp 3']);
    expect(found('wolf')).toEqual(['foes.0.kind "Wolf"']);
    expect(found('hp 3')).toEqual(['foes.0.hp 3']);
    expect(found('hero')).toEqual(['hero {Ada}*']);
    expect(found('dragon')).toEqual([]);
  });

  it('say when a search has more matches than are given', () => {
    const { rows, isCut } = foundRows(crowd, new Map(), 'ids.');
    expect([rows.length, isCut]).toEqual([100, true]);
  });
});
