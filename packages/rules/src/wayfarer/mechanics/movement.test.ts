import { describe, expect, it } from 'vitest';
import { isRemembered, isVisible, sightRadius } from '../queries.ts';
import { hit, moved, waited } from '../testing/events.ts';
import { FIRST, given, stateOf } from '../testing/given.ts';

const turnsAfter = (drawing, options) => given(drawing, options).when('move east').state.turn - 1;

describe('Walking', () => {
  it('goes one cell in any of eight directions', () => {
    given('@# #.')
      .when('move southeast')
      .then(moved(0, 1, 1));
  });

  it.each([
    ['#', 'Wall'],
    ['^', 'Mountain'],
    ['~', 'Deep water'],
    ['%', 'Lava'],
    ['w', 'The Wolf'],
  ])('is stopped by %s', (mark, name) => {
    given(`@${mark}`).when('move east').thenRefused(`${name} is in the way.`);
  });

  it('stops at the edge of the world', () => {
    given('@')
      .when('move north')
      .thenRefused(/in the way/);
  });

  it.each([...'.*`,/=Htn_+'])('onto %s takes one turn', (mark) => {
    expect(turnsAfter(`@${mark}`)).toBe(1);
  });

  it.each([...'T;-:'])('onto %s takes two turns, but one in Marsh Boots', (mark) => {
    expect(turnsAfter(`@${mark}`)).toBe(2);
    expect(turnsAfter(`@${mark}`, { items: ['waders'] })).toBe(1);
  });

  it('takes two turns while slowed', () => {
    expect(turnsAfter('@.', { player: { statuses: { slowed: 3 } } })).toBe(2);
  });

  it('onto slow ground gives an enemy two blows', () => {
    given('@; .w')
      .when('move east')
      .then(
        moved(0, 1, 0),
        hit(FIRST, 0, 'body', 7, 43, { wounds: 1 }),
        hit(FIRST, 0, 'body', 7, 36, { wounds: 1 }),
      );
  });

  it('can be left out for a turn', () => {
    const { draws, state } = given('@').when('wait').then(waited);
    expect([draws, state.turn]).toEqual([[], 2]);
  });
});

describe('Sight', () => {
  it.each([
    ['.', [], 7],
    ['t', [], 5],
    ['n', [], 8],
    ['.', ['spyglass'], 8],
    ['n', ['spyglass'], 8],
  ])('from %s with %j reaches %i cells', (under, items, cells) => {
    const state = stateOf('@..........', { under, items });
    expect(sightRadius(state)).toBe(cells);
    expect([cells, cells + 1].map((x) => isVisible(state, { x, y: 0 }))).toEqual([true, false]);
  });

  it.each([
    ['#', false],
    ['^', false],
    ['T', false],
    ['t', true],
    ['~', true],
  ])('takes in %s, and what is behind it: %s', (mark, isSeen) => {
    const state = stateOf(`@.${mark}.`);
    expect([2, 3].map((x) => isVisible(state, { x, y: 0 }))).toEqual([true, isSeen]);
  });

  it('logs only what is new, and remembers it when it is out of sight', () => {
    const { state } = given('@...................', { unseen: true })
      .when('wait')
      .then(waited, { type: 'sighted', x: 0, y: 0, rows: [255] })
      .when('move east')
      .then(moved(0, 1, 0), { type: 'sighted', x: 8, y: 0, rows: [1] })
      .when(...Array(8).fill('move east'));
    expect([0, 16, 17].map((x) => isRemembered(state, { x, y: 0 }))).toEqual([true, true, false]);
    expect(isVisible(state, { x: 0, y: 0 })).toBe(false);
  });
});
