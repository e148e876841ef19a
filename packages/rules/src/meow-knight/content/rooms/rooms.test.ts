import { describe, expect, it } from 'vitest';
import { chartOf, costsOn, HOBBLES } from '../../bot/chart.ts';
import { standingAt } from '../../bot/places.ts';
import { invariants } from '../../invariants.ts';
import { tick } from '../../mechanics/tick.ts';
import { bears, tileAt } from '../../queries/terrain.ts';
import { overlap } from '../../state/space.ts';
import { stepOn } from '../../testing/given.ts';
import { ALL_ROOMS, canBeFinished, subsetsOf, withDummies } from '../../testing/search.ts';
import { ROOMS } from './index.ts';
import { linesOf, planOf } from './plan.ts';

const STANDING = ['knight', 'exit', 'key', 'enemy', 'boss', 'box', 'treasure', 'chest'];

describe('The rooms', () => {
  it('are at least twelve of each kind, with names of their own', () => {
    expect(ROOMS.enemies.length).toBeGreaterThanOrEqual(12);
    expect(ROOMS.traps.length).toBeGreaterThanOrEqual(12);
    expect(new Set(ROOMS.enemies.map(({ goal }) => goal))).toEqual(new Set(['enemies']));
    expect(new Set(ROOMS.traps.map(({ goal }) => goal))).toEqual(new Set(['key']));
    expect(new Set(ALL_ROOMS.map(({ name }) => name)).size).toBe(ALL_ROOMS.length);
  });

  it('hold every trap and every kind of ground between them', () => {
    const tiles = ROOMS.traps.flatMap(({ rows }) => [...rows.join('')]);
    const kinds = ROOMS.traps.flatMap(({ markers }) => markers.map(({ kind }) => kind));
    const traps = ['block-across', 'block-down', 'pivot', 'cannon-left', 'cannon-right'];
    expect(new Set(tiles)).toEqual(new Set('.#~%=:^'));
    expect(kinds).toEqual(expect.arrayContaining([...traps, 'box', 'chest']));
  });
});

describe.each(ALL_ROOMS)('$name', (plan) => {
  it('can be finished unhurt, whichever curses hamper movement', () => {
    expect(subsetsOf(HOBBLES).filter((curses) => !canBeFinished(plan, curses))).toEqual([]);
  });

  it('has no place from which the exit cannot be reached', () => {
    const state = withDummies(plan, HOBBLES);
    const chart = chartOf(state);
    const isAtExit = (place) => overlap(standingAt(place, state.knight), state.room.exit);
    const costs = costsOn(chart, (place) => (isAtExit(place) ? 0 : Infinity));
    expect([...chart.waysFrom.keys()].filter((place) => costs[place] === Infinity)).toEqual([]);
  });

  it('has no trap that swings or slides into a wall', () => {
    const step = stepOn(withDummies(plan, []));
    for (let count = 0; count < 200; count += 1) {
      tick(step, []);
      expect(invariants['nothing-in-walls'](step.state, [])).toBe(true);
    }
  });

  it('has ground under all that stands', () => {
    const floating = plan.markers.filter(
      ({ kind, column, row }) =>
        STANDING.includes(kind) && !bears(tileAt(plan.rows, column, row + 1)),
    );
    expect(floating).toEqual([]);
  });
});

describe('The search', () => {
  const drawn = (text) => planOf('Test', linesOf(text));

  /** Nine rows of air over the last two. */
  const tall = (things, ground) =>
    drawn(`${`${'.'.repeat(things.length)}\n`.repeat(9)}${things}\n${ground}`);

  it.each([
    ['.', true],
    ['#', false],
  ])('with "%s" over the key finds a way: %s', (lid, isFound) => {
    const plan = drawn(`
      ............
      ............
      ............
      ........#${lid.repeat(3)}
      ........#...
      ........#...
      .@..X...#.K.
      ############`);
    expect(canBeFinished(plan)).toBe(isFound);
  });

  it.each([
    [5, true],
    [20, false],
  ])('over %i tiles of spikes finds a way: %s', (width, isFound) => {
    const things = `.@.X..${'^'.repeat(width)}..K.`;
    expect(canBeFinished(tall(things, '#'.repeat(things.length)))).toBe(isFound);
  });

  it('finds a step of five tiles too high only under the curse of weight', () => {
    const plan = drawn(
      `${'.........\n'.repeat(4)}.......K.\n${'......###\n'.repeat(4)}.@.X..###\n#########`,
    );
    expect(canBeFinished(plan)).toBe(true);
    expect(canBeFinished(plan, ['heavy'])).toBe(false);
  });

  it('fails on a bat that hangs out of reach', () => {
    const under = (rows) => drawn(`....f..\n${'.......\n'.repeat(rows)}.@..X..\n#######`);
    expect(canBeFinished(under(6))).toBe(true);
    expect(canBeFinished(under(12))).toBe(false);
  });
});
