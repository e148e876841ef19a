import { describe, expect, it } from 'vitest';
import { against, eventsOf, foeOf, movesOf } from '../../testing/foes.ts';
import { ticks } from '../../testing/given.ts';

/** Its choices when it is alone, near the knight and level with it. */
const CHOICES = [
  'spring',
  'sword',
  'sword',
  'dash',
  'thorns',
  'fireball',
  'quake',
  'ward',
  'summon',
  'mend',
];

const using = (choice, hp = 1200) =>
  against('meow-knight', 600, { foe: { hp } }).dice({ attack: CHOICES.indexOf(choice), minion: 3 });

const onGuard = (knight = {}) =>
  against('meow-knight', 500, { foe: { move: 'idle', until: 100 }, knight });

describe('the Meow Knight', () => {
  it("has the knight's body, and twelve times its HP", () => {
    expect(foeOf(using('sword'))).toMatchObject({ width: 48, height: 80, hp: 1200 });
  });

  it.each([
    ['sword', 40, ['walk', 'wind-up reach', 'slash reach', 'rest']],
    ['dash', 30, ['brace dash', 'dash dash', 'rest']],
    ['thorns', 35, ['brace thorns', 'roll thorns', 'rest']],
    ['fireball', 35, ['chant fireball', 'throw fireball', 'rest']],
    ['quake', 45, ['chant quake', 'throw quake', 'rest']],
    ['spring', 80, ['crouch', 'leap', 'leap spring', 'wind-up reach', 'slash reach', 'rest']],
  ])('attacks with %s, for 16 damage, after a warning', (choice, count, moves) => {
    const fight = using(choice).when(...ticks(count));
    expect(movesOf(fight)).toEqual(moves);
    expect(eventsOf(fight, 'knightHurt')).toMatchObject([{ amount: 16, cause: 'meow-knight' }]);
  });

  it('reaches 9 pixels with its sword', () => {
    const { x, target } = foeOf(using('sword').when(...ticks(10)));
    expect(x - target.x).toBe(144);
  });

  it('slashes with fury at half HP, and leeches 3 HP when it draws blood', () => {
    const fight = using('sword', 350).when(...ticks(30));
    expect(movesOf(fight)).toEqual(['walk', 'wind-up fury', 'slash fury']);
    expect(fight.state).toMatchObject({ knight: { hp: 78 }, foes: [{ hp: 353 }] });
  });

  it('wards off every blow for 45 ticks', () => {
    const fight = using('ward').when(...ticks(10, 'right'), ...ticks(3), ...ticks(44, 'attack'));
    expect(movesOf(fight)).toEqual(['chant ward', 'shield ward']);
    expect(eventsOf(fight, 'blowBlocked')).toHaveLength(5);
    expect(foeOf(fight).hp).toBe(1200);
  });

  it('mends 20 HP, unless a blow spoils the chant', () => {
    expect(foeOf(using('mend', 300).when(...ticks(46))).hp).toBe(320);
    const spoilt = using('mend', 300).when(...ticks(10, 'right'), 'tick attack', ...ticks(35));
    expect(foeOf(spoilt)).toMatchObject({ hp: 290, move: 'rest' });
  });

  it.each([
    [700, ['blue-frog']],
    [350, ['blue-frog', 'blue-frog']],
  ])('at %i HP summons %j', (hp, kinds) => {
    const fight = using('summon', hp).when(...ticks(25));
    expect(eventsOf(fight, 'foeAppeared').map(({ kind }) => kind)).toEqual(kinds);
  });

  it('shields against half the slashes that find it on guard, and strikes back', () => {
    expect(foeOf(onGuard().dice({ parry: 50 }).when('tick attack')).hp).toBe(1190);
    const fight = onGuard()
      .dice({ parry: 49 })
      .when('tick attack', ...ticks(18));
    expect(movesOf(fight)).toEqual(['shield', 'wind-up reach']);
    expect(foeOf(fight).hp).toBe(1200);
  });

  it('rolls away from 70% of the skills that find it on guard', () => {
    const quaking = (dodge) =>
      onGuard({ abilities: ['quake'] })
        .dice({ dodge })
        .when('tick skill1');
    expect(foeOf(quaking(70)).hp).toBe(1180);
    expect(foeOf(quaking(69))).toMatchObject({ hp: 1200, move: 'roll', vx: 20 });
  });

  it('has no guard while it rests', () => {
    const fight = against('meow-knight', 500, { foe: { move: 'rest', until: 32 } });
    expect(foeOf(fight.when(...ticks(27, 'attack'))).hp).toBe(1170);
  });
});
