import { describe, expect, it } from 'vitest';
import { seeds } from '../../shared/testing/runs.ts';
import { paced } from '../testing/events.ts';
import { given, ticks } from '../testing/given.ts';
import { started } from '../testing/runs.ts';

const PAIR = [
  { kind: 'snowling', lane: 4 },
  { kind: 'hare', lane: 2 },
];

/** Every wave of a level, as it is announced. */
function wavesOf(level) {
  const { next, waves } = started('test', { level }).state;
  const later = Array.from({ length: waves - 1 }, (_, wave) =>
    given([], { level, waves, wave }).dice({ kind: 0, lane: 0 }).when('call'),
  );
  return [next.mobs, ...later.map(({ state }) => state.next.mobs)];
}

describe('A level', () => {
  it('starts with 100 scrap, an empty field, and four mobs announced for the 15th second', () => {
    const { state } = started('test');
    expect(state).toMatchObject({ scrap: 100, mobs: [], towers: [], wave: 0, next: { at: 150 } });
    expect(state.next.mobs).toHaveLength(4);
  });

  it.each([
    ['ice', 4, 'yeti'],
    ['desert', 9, 'sphinx'],
    ['lava', 14, 'dragon'],
  ])('%s has %i waves and then the %s, each one mob larger', (level, count, boss) => {
    const waves = wavesOf(level);
    const sizes = Array.from({ length: count + 1 }, (_, index) => index + 4);
    expect(waves.map(({ length }) => length)).toEqual(sizes);
    expect(waves.flat().filter(({ kind }) => kind === boss)).toEqual([waves.at(-1).at(-1)]);
  });

  it.each([
    ['ice', ['snowling', 'hare', 'floe']],
    ['desert', ['scarab', 'jackal', 'cactus', 'scorpion']],
    ['lava', ['imp', 'wisp', 'magma', 'golem']],
  ])('%s draws from its own kinds: %j', (level, kinds) => {
    const kind = Array.from({ length: 10 }, (_, place) => place % kinds.length);
    const game = given([], { level, wave: 5, waves: 15 }).dice({ kind, lane: 0 }).when('call');
    expect([...new Set(game.state.next.mobs.map((mob) => mob.kind))]).toEqual(kinds);
  });

  it('spreads its mobs evenly over the lanes', () => {
    const lanes = seeds(1500).flatMap((seed) => started(seed).state.next.mobs);
    // Three standard deviations of a fair count are 87.
    for (const lane of [1, 2, 3, 4, 5, 6]) {
      expect(Math.abs(lanes.filter((mob) => mob.lane === lane).length - 1000)).toBeLessThan(87);
    }
  });
});

describe('A wave', () => {
  it('begins when it is due, and enters in the east as announced, a mob at a time', () => {
    const entered = (mob, subject, kind, lane, hp, speed, weapon, nextAt) => {
      const body = { hp, speed, weapon, nextAt };
      return { type: 'entered', mob, subject, kind, wave: 5, lane, x: 2099, ...body };
    };
    const snow = { projectile: 'snowball', damage: 6, speed: 30, range: 300, reloadTicks: 25 };
    const ice = { projectile: 'icicle', damage: 4, speed: 50, range: 200, reloadTicks: 20 };
    const game = given([], { wave: 4, next: { at: 2, mobs: PAIR } });
    game.when('tick').then();
    // By the fifth wave on Ice, mobs have 40% more health.
    game
      .when(...ticks(12))
      .then(
        { type: 'waveBegan', wave: 5 },
        entered(1, 5020, 'snowling', 4, 63, 5, snow, 14),
        paced(1, 5, 'walk'),
      );
    game.when('tick').then(entered(2, 5010, 'hare', 2, 49, 8, ice, 26), paced(2, 8, 'walk'));
  });

  it('can be called early for a scrap a second, and the next is announced', () => {
    const mobs = [1, 2, 3, 4, 6].map((lane) => ({ kind: lane > 3 ? 'hare' : 'snowling', lane }));
    const game = given([], { wave: 0, next: { at: 130, mobs: PAIR } });
    game.dice({ kind: [0, 0, 0, 1, 1], lane: [0, 1, 2, 3, 5] }).when('call');
    game.then(
      { type: 'waveCalled', reward: 12 },
      { type: 'waveBegan', wave: 1 },
      { type: 'waveAnnounced', wave: 2, at: 301, mobs },
    );
    expect(game.state).toMatchObject({ scrap: 1012, entering: PAIR });
  });

  it('cannot be called while one is coming in, or after the last', () => {
    given([], { entering: PAIR }).when('call').thenRefused('This wave is still coming in.');
    given([], { next: undefined }).when('call').thenRefused('The last wave has begun.');
  });
});
