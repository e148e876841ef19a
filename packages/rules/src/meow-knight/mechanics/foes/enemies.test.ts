import { describe, expect, it } from 'vitest';
import { against, eventsOf, foeOf, movesOf, WARDED } from '../../testing/foes.ts';
import { ticks } from '../../testing/given.ts';

describe('a Blue Slime', () => {
  const LEFT = { stroll: 0, way: 0 };
  const RIGHT = { stroll: 0, way: 1 };

  it('wanders a pixel every four ticks, and takes no notice of a knight beside it', () => {
    const fight = against('blue-slime', 480)
      .dice(RIGHT)
      .when(...ticks(49));
    expect(movesOf(fight)).toEqual(['walk', 'idle']);
    expect(foeOf(fight)).toMatchObject({ x: 448 + 12 * 16, facing: 1 });
    expect(eventsOf(fight, 'foeMoved')).toHaveLength(13);
  });

  it('hurts by touch', () => {
    const fight = against('blue-slime', 480)
      .dice(LEFT)
      .when(...ticks(8));
    expect(eventsOf(fight, 'knightHurt')).toMatchObject([{ amount: 10, cause: 'blue-slime' }]);
  });

  it.each([
    ['a wall', { 18: `#@${'.'.repeat(20)}#${'.'.repeat(16)}#` }],
    ['spikes', { 18: `#@${'.'.repeat(20)}^${'.'.repeat(16)}#` }],
    ['an edge', { 19: `${'#'.repeat(22)}...${'#'.repeat(15)}` }],
  ])('turns back at %s', (_, rows) => {
    const fight = against('blue-slime', 640, { rows })
      .dice(RIGHT)
      .when(...ticks(12));
    expect(foeOf(fight)).toMatchObject({ x: 640, y: 560, facing: -1, move: 'walk' });
  });

  it('is dangerous in a group, since each one hurts in its turn', () => {
    const fight = against('blue-slime', 470, {
      others: [
        ['blue-slime', 540],
        ['blue-slime', 610],
      ],
    });
    fight.dice({ stroll: 2, way: 0 }).when(...ticks(90));
    expect(fight.state.knight.hp).toBe(80);
  });
});

describe('an Orange Slime', () => {
  it('has a range of 44 pixels', () => {
    expect(movesOf(against('orange-slime', 1104).when('tick'))).toEqual(['dig']);
    expect(movesOf(against('orange-slime', 1105).when(...ticks(30)))).toEqual(['idle']);
  });

  it('dies of one slash', () => {
    expect(foeOf(against('orange-slime', 480).when('tick attack'))).toMatchObject({ move: 'die' });
  });

  it("digs in, marks the knight's position for 24 ticks, and erupts there", () => {
    const fight = against('orange-slime', 1000)
      .dice({ tunnel: 0 })
      .when(...ticks(33));
    expect(movesOf(fight)).toEqual(['dig', 'tunnel', 'rise']);
    expect(foeOf(fight).target).toEqual({ x: 368, y: 476, width: 64, height: 132 });
    expect(fight.when(...ticks(23)).state.knight.hp).toBe(100);
    expect(fight.when('tick').state.knight.hp).toBe(88);
    expect(movesOf(fight.when(...ticks(20)))).toEqual(['rest']);
  });

  it('misses a knight who steps aside, and cannot be hit underground', () => {
    const fight = against('orange-slime', 1000)
      .dice({ tunnel: 0 })
      .when(...ticks(33));
    fight.when(...ticks(9, 'attack'), ...ticks(30, 'left'));
    expect(foeOf(fight)).toMatchObject({ hp: 10, x: 368 });
    expect(fight.state.knight.hp).toBe(100);
  });
});

describe('a Green Frog', () => {
  it('never moves, and spits at the knight after aiming for 20 ticks', () => {
    const fight = against('green-frog', 800).when(...ticks(20));
    expect(fight.state.shots).toEqual([]);
    expect(fight.when('tick').state.shots).toMatchObject([{ kind: 'bullet', vx: -10, vy: 0 }]);
    fight.when(...ticks(51));
    expect(movesOf(fight)).toEqual(['rest', 'aim']);
    expect(eventsOf(fight, 'foeMoved')).toEqual([]);
    expect(eventsOf(fight, 'knightHurt')).toMatchObject([{ amount: 10, cause: 'green-frog' }]);
  });

  it('spits bullets that a jump clears', () => {
    const fight = against('green-frog', 800).when(...ticks(49), ...ticks(30, 'jump'));
    expect(fight.state.shots[0].x).toBeLessThan(376);
    expect(fight.state.knight.hp).toBe(100);
  });

  it('rolls back when it is hit', () => {
    const fight = against('green-frog', 500).when('tick attack', ...ticks(13));
    expect(foeOf(fight)).toMatchObject({ move: 'roll', hp: 10, x: 460 + 14 * 12, facing: -1 });
  });
});

describe('a Blue Frog', () => {
  it('waits until the knight is within 24 pixels', () => {
    expect(movesOf(against('blue-frog', 785).when(...ticks(30)))).toEqual(['idle']);
    expect(movesOf(against('blue-frog', 784).dice({ leap: 0 }).when('tick'))).toEqual(['crouch']);
  });

  it.each([
    ['low', 0, 84],
    ['high', 1, 165],
  ])('leaps %s at the knight, and lands on the place that it marked', (_, leap, height) => {
    const fight = against('blue-frog', 600).dice({ leap }).when('tick');
    const { target } = foeOf(fight);
    fight.when(...ticks(45));
    expect(Math.min(...eventsOf(fight, 'foeMoved').map(({ y }) => y))).toBe(544 - height);
    expect(foeOf(fight)).toMatchObject({ ...target, move: 'rest' });
    expect(fight.state.knight.hp).toBe(88);
  });

  it('rests for 28 ticks between leaps', () => {
    const fight = against('blue-frog', 600)
      .dice({ leap: 0 })
      .when(...ticks(59));
    expect(foeOf(fight)).toMatchObject({ move: 'rest', since: 32, until: 60 });
    expect(movesOf(fight.when('tick'))).toEqual(['crouch']);
  });
});

describe('a One-Eye Bat', () => {
  const HIGH = { foe: { y: 32 } };

  it('hangs until the knight enters its region', () => {
    const fight = against('one-eye-bat', 720, HIGH).when(...ticks(30));
    expect(foeOf(fight)).toMatchObject({ move: 'hang', y: 32 });
    expect(movesOf(fight.when(...ticks(4, 'right')))).toEqual(['shriek']);
  });

  it('flies down through ledges to the knight, and does little harm', () => {
    const rows = { 10: `#${'='.repeat(38)}#` };
    const fight = against('one-eye-bat', 600, { ...HIGH, rows }).when(...ticks(150));
    expect(movesOf(fight)).toEqual(['shriek', 'fly', 'rest', 'shriek', 'fly']);
    expect(eventsOf(fight, 'knightHurt')).toMatchObject([{ amount: 8, cause: 'one-eye-bat' }]);
  });

  it('comes in level with the sword, and dies of one slash', () => {
    const fight = against('one-eye-bat', 600, HIGH).when(...ticks(150, 'attack'));
    expect(fight.state).toMatchObject({ foes: [], knight: { hp: 100 } });
  });
});

describe('every enemy', () => {
  it('is harmless while it arrives', () => {
    const fight = against('blue-slime', 400, { foe: { until: 20 } }).when(...ticks(19));
    expect(fight.state.knight.hp).toBe(100);
  });

  it('reels back from a blow', () => {
    const fight = against('blue-frog', 500).when('tick attack', ...ticks(7));
    expect(foeOf(fight)).toMatchObject({ move: 'reel', hp: 20, x: 460 + 8 * 5 });
  });

  it('takes 12 ticks to die, and then leaves the state', () => {
    const fight = against('blue-slime', 440, { foe: { hp: 10 } }).when('tick attack', ...ticks(11));
    expect(fight.state).toMatchObject({ foes: [{ move: 'die', hp: 0 }], knight: { hp: 100 } });
    expect(eventsOf(fight.when('tick'), 'foeVanished')).toHaveLength(1);
    expect(fight.state.foes).toEqual([]);
  });

  it('edges away from another in the same place', () => {
    const fight = against('blue-frog', 1000, { others: [['blue-frog', 1000]] }).when(...ticks(10));
    expect(fight.state.foes.map(({ x }) => x)).toEqual([936, 984]);
  });

  it('logs nothing while it waits', () => {
    const fight = against('green-frog', 1200, { knight: WARDED }).when('tick');
    fight
      .ignoring('ticked')
      .when(...ticks(30))
      .then();
  });
});
