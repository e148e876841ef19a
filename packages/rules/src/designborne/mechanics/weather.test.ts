import { describe, expect, it } from 'vitest';
import { enemyHit, enemyMissed, turnEnded, waited, weatherChanged } from '../testing/events.ts';
import type { Options } from '../testing/given.ts';
import { FIRST, given, SECOND } from '../testing/given.ts';

/** Asserts that the lone spawner of the drawing spawns just under `percent`, and not on it. */
function expectSpawnChance(drawing: string, options: Options, percent: number): void {
  const spawnsOn = (roll: number): boolean =>
    given(drawing, options)
      .dice({ spawn: [roll] })
      .when('wait')
      .events.some((event) => event.type === 'enemySpawned');
  expect([spawnsOn(percent - 1), spawnsOn(percent)]).toEqual([true, false]);
}

const rainHealed = (target: number, amount: number) =>
  ({ type: 'healed', target, amount, cause: 'rain' }) as const;

describe('The weather', () => {
  it.each(['village', 'burialGround', 'woods'] as const)(
    'turns every three turns, from sun, while the player is in the %s',
    (map) => {
      const world = given('@', { map });
      const skies = Array.from({ length: 12 }, () => world.when('wait').state.weather);
      expect(['sunny', ...skies].join(' ')).toBe(
        'sunny sunny sunny rainy rainy rainy sunny sunny sunny rainy rainy rainy sunny',
      );
    },
  );

  it('turns after the enemies and spawners of the third turn', () => {
    given('@r#m', { turn: 3 })
      .dice({ 'enemy-hit': 0, spawn: 30 })
      .ignoring('waited')
      .when('wait')
      .then(enemyHit(FIRST, { amount: 45, hp: 105 }), weatherChanged('rainy'), turnEnded(3))
      .dice({ spawn: 45 })
      .when('wait')
      .then(enemyHit(FIRST, { amount: 15, hp: 90 }), turnEnded(4));
  });

  it('never compounds', () => {
    const world = given('@r#hm', { maxHp: 1000 }).dice({ spawn: 99, 'enemy-hit': 0 });
    const { draws, state } = world.when(...Array(18).fill('wait'));
    const chances = draws.filter(([, label]) => label === 'spawn').map((draw) => draw[5]);
    const cycle = [30, 30, 30, 30, 30, 30, 15, 45, 15, 45, 15, 45];
    expect(chances).toEqual([...cycle, ...cycle, ...cycle]);
    expect(state.player.hp).toBe(1000 - 9 * 45 - 9 * 15);
  });

  it('acts on an enemy that was spawned under the other sky', () => {
    given('@m', { turn: 6 })
      .dice({ spawn: [0], 'enemy-hit': 0 })
      .when('wait')
      .when('wait')
      .then(waited, enemyHit(101, { amount: 45, hp: 105 }), turnEnded(7));
  });

  it('does not reach the first two maps', () => {
    given('@r', { map: 'village' })
      .dice({ 'enemy-hit': 0 })
      .when('wait')
      .then(waited, enemyHit(FIRST, { amount: 15, hp: 135 }), turnEnded());
    expectSpawnChance('@#n', { map: 'village', turn: 1 }, 25);
    expectSpawnChance('@#n', { map: 'burialGround', turn: 4 }, 10);
  });
});

describe.each([
  { place: 'the Woods', rest: '' },
  { place: 'the boss room', rest: '#Y' },
])('In $place', ({ rest }) => {
  it.each([
    { sky: 'sun', turn: 1, glyph: 'h', percent: 30 },
    { sky: 'sun', turn: 1, glyph: 'm', percent: 30 },
    { sky: 'rain', turn: 4, glyph: 'h', percent: 15 },
    { sky: 'rain', turn: 4, glyph: 'm', percent: 45 },
  ])('$sky has $glyph spawn on a roll under $percent', ({ turn, glyph, percent }) => {
    expectSpawnChance(`@#${glyph}${rest}`, { turn }, percent);
  });

  it("sun triples a wolf's bite, leaves its aim alone, and does nothing for a keeper", () => {
    given(`8@r${rest}`, { enemyHp: { keeper: 50 } })
      .dice({ 'enemy-hit': [74, 79, 75, 80] })
      .ignoring('waited', 'turnEnded')
      .when('wait', 'wait')
      .then(
        enemyHit(FIRST, { amount: 25, hp: 125 }),
        enemyHit(SECOND, { amount: 45, hp: 80 }),
        enemyMissed(FIRST),
        enemyMissed(SECOND),
      );
  });

  it('rain heals every keeper by 10 on each of its three turns', () => {
    const healing = [rainHealed(FIRST, 10), rainHealed(SECOND, 10)];
    const { state } = given(`@#88${rest}`, { turn: 3, enemyHp: { keeper: 50 } })
      .ignoring('waited', 'turnEnded')
      .when('wait', 'wait', 'wait', 'wait', 'wait')
      .then(weatherChanged('rainy'), ...healing, ...healing, ...healing, weatherChanged('sunny'));
    expect(state.enemies[FIRST]?.hp).toBe(80);
  });

  it('rain heals a keeper no further than 125, and heals nobody else', () => {
    given(`@#8r${rest}`, { turn: 4, hp: 1, enemyHp: { keeper: 121, wolf: 1, boss: 1 } })
      .ignoring('waited', 'turnEnded')
      .when('wait', 'wait')
      .then(rainHealed(FIRST, 4));
  });
});

describe.each([1, 4])('After a defeat of the boss on turn %i', (turn) => {
  it('bites, spawners and keepers are back to normal, from that very turn and for good', () => {
    const world = given('r@Y#8#hm', { turn, enemyHp: { boss: 1, keeper: 50 } });
    const { draws, state } = world
      .dice({ hit: 0, 'enemy-hit': 0, spawn: 99 })
      .when('attack east hands', ...Array(6).fill('wait'));
    const chances = draws.filter(([, label]) => label === 'spawn').map((draw) => draw[5]);
    expect(chances).toEqual(Array(7).fill([15, 30]).flat());
    expect(state.player.hp).toBe(150 - 7 * 15);
    expect(state.enemies[SECOND]?.hp).toBe(50);
    expect(world.events.filter((event) => event.type === 'weatherChanged')).toEqual([
      weatherChanged('calm'),
    ]);
  });
});
