import { Simulation } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import { seeds } from '../../shared/testing/runs.ts';
import { laneDefence } from '../game.ts';
import { mobFired, paced, sidestepped, spent, towerHit } from '../testing/events.ts';
import { field, given, mob, ticks, tower } from '../testing/given.ts';

const wall = (column, lane, changes?) => tower('wall', column, lane, changes);

/** One step short of column 5. */
const walker = (lane, changes?) => mob('snowling', 605, lane, changes);

describe('A mob', () => {
  it('walks west in its lane at its own speed, and logs nothing for it', () => {
    const game = given([mob('snowling', 2000, 1, { speed: 5, pace: 5 }), mob('hare', 2000, 2)]);
    game.when(...ticks(10)).then();
    expect(game.state.mobs).toMatchObject([
      { x: 1950, lane: 1 },
      { x: 1900, lane: 2 },
    ]);
  });

  it('walks right up to a tower before it turns', () => {
    given([mob('snowling', 610, 3), wall(5, 3)])
      .when('tick')
      .then();
  });
});

describe('A mob that a tower blocks', () => {
  it.each([
    [0, 2],
    [1, 4],
  ])('steps to a random side: a roll of %i is lane %i', (side, lane) => {
    const game = given([walker(3), wall(5, 3)]).dice({ side: [side] });
    game.when('tick').then(sidestepped(1, 3, lane));
    expect(game.state.mobs[0]).toMatchObject({ x: 595, lane });
  });

  it('rolls afresh at each tower', () => {
    given([walker(3), wall(5, 3), wall(3, 4)])
      .dice({ side: [1, 0] })
      .when(...ticks(25))
      .then(sidestepped(1, 3, 4), sidestepped(1, 4, 3));
  });

  it.each([
    ['a tower is beside it', 3, [wall(6, 2)], 4],
    ['a tower would block it there too', 3, [wall(5, 4)], 2],
    ['it is in the first lane', 1, [], 2],
    ['it is in the last lane', 6, [], 5],
  ])('takes the only free side when %s', (_why, from, others, to) => {
    given([walker(from), wall(5, from), ...others])
      .when('tick')
      .then(sidestepped(1, from, to));
  });

  it('stays and attacks when both sides are blocked, and walks on when the tower falls', () => {
    const game = given([walker(3, { readyAt: 0 }), wall(5, 3, { hp: 10 }), wall(5, 2), wall(5, 4)]);
    game
      .when('tick')
      .then(
        paced(1, 0, 'blocked'),
        mobFired(1, 5, 3),
        towerHit(2, 10, 'snowball', 5),
        { type: 'towerDestroyed', tower: 2 },
        spent(5),
      );
    game.when('tick').then(paced(1, 10, 'walk'));
  });

  it('never steps aside if it is a boss', () => {
    given([mob('yeti', 605, 3), wall(5, 3)])
      .when('tick')
      .then(paced(1, 0, 'blocked'));
  });

  it('goes each way equally often, and apart from the mob beside it', () => {
    const state = field([walker(3), walker(3, { subject: 1020 }), wall(5, 3)]);
    const counts = { '2,2': 0, '2,4': 0, '4,2': 0, '4,4': 0 };
    for (const seed of seeds(2000)) {
      const run = new Simulation(laneDefence, { seed, from: { n: 0, key: 0, state } });
      run.play(['tick']);
      counts[run.state.mobs.map(({ lane }) => lane).join()] += 1;
    }
    // Three standard deviations of a fair count are 58.
    for (const count of Object.values(counts)) {
      expect(Math.abs(count - 500)).toBeLessThan(58);
    }
  });
});
