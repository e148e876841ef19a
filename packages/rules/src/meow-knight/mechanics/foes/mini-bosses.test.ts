import { describe, expect, it } from 'vitest';
import { against, eventsOf, foeOf, movesOf, WARDED } from '../../testing/foes.ts';
import { ticks } from '../../testing/given.ts';

describe('the Slime Knight', () => {
  const [LEAP, DIG, DASH] = [0, 1, 2];

  it('has the HP of 28 Blue Slimes', () => {
    expect(foeOf(against('slime-knight', 900)).hp).toBe(560);
  });

  it('oozes towards a distant knight, and hurts by touch as it does', () => {
    const fight = against('slime-knight', 700).when(...ticks(24, 'right'));
    expect(movesOf(fight)).toEqual(['walk']);
    expect(foeOf(fight).x).toBe(636 - 6 * 16);
    expect(fight.state.knight.hp).toBe(84);
  });

  it('marks a lane for 22 ticks, dashes down it, and rests', () => {
    const fight = against('slime-knight', 620)
      .dice({ attack: DASH })
      .when(...ticks(22));
    expect(foeOf(fight)).toMatchObject({ move: 'brace', x: 556, target: { x: 32, width: 652 } });
    expect(movesOf(fight.when(...ticks(30)))).toEqual(['dash', 'rest']);
    expect(foeOf(fight).x).toBe(32);
    expect(fight.state.knight.hp).toBe(84);
  });

  it('leaps at the knight, and sends a wave each way as it lands', () => {
    const fight = against('slime-knight', 620)
      .dice({ attack: LEAP })
      .when(...ticks(50));
    expect(movesOf(fight)).toEqual(['crouch', 'leap', 'rest']);
    expect(eventsOf(fight, 'shotFired')).toMatchObject([
      { kind: 'wave', y: 576, vx: -12 },
      { kind: 'wave', y: 576, vx: 12 },
    ]);
  });

  it.each([
    [460, 0, 48],
    [230, 2, 34],
  ])('at %i HP hides, erupts with %i waves, and rests %i ticks', (hp, waves, restTicks) => {
    const fight = against('slime-knight', 620, { foe: { hp } });
    fight.dice({ attack: DIG, tunnel: 0 }).when(...ticks(90));
    const { x, since, until } = foeOf(fight);
    expect(movesOf(fight)).toEqual(['dig', 'tunnel', 'rise', 'erupt', 'rest']);
    expect([x, until - since]).toEqual([336, restTicks]);
    expect(eventsOf(fight, 'shotFired')).toHaveLength(waves);
  });
});

describe('the Frog Wizard', () => {
  const [RAIN, HALO, FENCES] = [0, 1, 2];
  const casting = (spell, hp = 340) =>
    against('frog-wizard', 1000, { foe: { hp } }).dice({ spell, gap: 1, haunt: 0 }).when('tick');

  it.each([
    [RAIN, 30, 60],
    [HALO, 11, 19],
    [FENCES, 12, 16],
  ])('conjures with spell %i either %i bullets or, at half HP, %i', (spell, calm, fierce) => {
    expect(casting(spell).state.shots).toHaveLength(calm);
    expect(casting(spell, 170).state.shots).toHaveLength(fierce);
  });

  it.each([RAIN, HALO, FENCES])('lets spell %i hang for 36 ticks, then throws it', (spell) => {
    const fight = casting(spell);
    const { shots } = fight.state;
    expect(fight.when(...ticks(36)).state.shots).toEqual(shots);
    fight.when(...ticks(60));
    expect(eventsOf(fight, 'knightHurt')).toMatchObject([{ amount: 12, cause: 'frog-wizard' }]);
  });

  const hop = [...ticks(20, 'jump'), ...ticks(12)];
  it.each([
    ['a step into the gap', RAIN, [...ticks(20), ...ticks(10, 'right'), ...ticks(60)]],
    ['a step aside', HALO, [...ticks(20), ...ticks(16, 'left'), ...ticks(54)]],
    ['a jump for each fence', FENCES, [...ticks(78), ...hop, ...hop, ...hop]],
  ])('is dodged at its fiercest by %s', (_, spell, dodge) => {
    expect(casting(spell, 170).when(...dodge).state.knight.hp).toBe(100);
  });

  it('teleports after its rest', () => {
    const fight = casting(HALO).when(...ticks(134));
    expect(movesOf(fight)).toEqual(['throw', 'rest', 'fade', 'appear']);
    expect(foeOf(fight)).toMatchObject({ x: 144, y: 480, facing: 1 });
  });

  it('shields if it was hit as it rested', () => {
    const fight = against('frog-wizard', 500, { foe: { move: 'rest', until: 5 } });
    fight.when(...ticks(40, 'attack'));
    expect(movesOf(fight)).toEqual(['shield']);
    expect(eventsOf(fight, 'blowBlocked')).toHaveLength(4);
    expect(foeOf(fight).hp).toBe(470);
  });

  it('takes its bullets with it when it dies', () => {
    const fight = against('frog-wizard', 500, { foe: { hp: 10 } }).dice({ spell: HALO });
    expect(fight.when('tick').state.shots).toHaveLength(19);
    expect(fight.when('tick attack').state.shots).toEqual([]);
  });
});

describe('the Bad Bat', () => {
  const [BOUNCE, DART, SWELL, SPLIT] = [0, 1, 2, 3];

  it('is huge, and darts at twice the speed of the knight', () => {
    const fight = against('bad-bat', 800)
      .dice({ attack: DART })
      .when(...ticks(23));
    expect(foeOf(fight)).toMatchObject({ width: 160, height: 96, move: 'dash', vx: -24 });
    expect(fight.when(...ticks(15)).state.knight.hp).toBe(86);
  });

  it('bounces off wall, ceiling and floor, and then comes down to rest', () => {
    const fight = against('bad-bat', 800, { knight: WARDED }).dice({ attack: BOUNCE });
    const headings = eventsOf(fight.when(...ticks(110)), 'foeMoved').map(({ vx, vy }) =>
      [vx, vy].join(),
    );
    expect([...new Set(headings)]).toEqual(['-13,-12', '-13,12', '13,12', '13,-12']);
    expect(movesOf(fight.when(...ticks(20)))).toEqual(['fly', 'rest']);
    expect(foeOf(fight).y).toBe(512);
  });

  it('swells for 36 ticks, explodes, and lives', () => {
    const fight = against('bad-bat', 600)
      .dice({ attack: SWELL })
      .when(...ticks(36));
    const area = { x: 392, y: 384, width: 416, height: 352 };
    expect(foeOf(fight).target).toEqual(area);
    expect(eventsOf(fight.when('tick'), 'exploded')).toMatchObject([area]);
    expect(fight.state).toMatchObject({ knight: { hp: 86 }, foes: [{ hp: 460 }] });
  });

  it.each([
    [360, 2],
    [180, 3],
  ])('at %i HP splits off %i doubles, which bounce, explode and die', (hp, count) => {
    const fight = against('bad-bat', 800, { foe: { hp }, knight: WARDED });
    fight.dice({ attack: [SPLIT], angle: 0 }).when(...ticks(19));
    const doubles = fight.state.foes.filter(({ kind }) => kind === 'bat-double');
    expect(new Set(doubles.map(({ subject }) => subject)).size).toBe(count);
    fight.dice({ attack: BOUNCE }).when(...ticks(146));
    expect(eventsOf(fight, 'exploded')).toHaveLength(count);
    expect(fight.state.foes).toHaveLength(1);
  });

  it('takes its doubles with it when it dies', () => {
    const fight = against('bad-bat', 520, { foe: { hp: 10 }, others: [['bat-double', 900]] });
    expect(fight.when('tick attack').state.foes).toMatchObject([
      { move: 'die', until: 41 },
      { move: 'die', until: 13 },
    ]);
  });
});
