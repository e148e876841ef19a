import { describe, expect, it } from 'vitest';
import { eventsOf } from '../testing/events.ts';
import { given, ticks } from '../testing/given.ts';

const hurts = (game) => eventsOf(game, 'knightHurt').map(({ cause, amount }) => [cause, amount]);

describe('a spike', () => {
  const ROOM = `
    ........
    ........
    ........
    .@.^....
    ########`;

  it('does 10 damage, and throws the knight back', () => {
    const game = given(ROOM).when(...ticks(4, 'right'));
    expect(eventsOf(game, 'knightHurt')).toMatchObject([{ cause: 'spike', amount: 10, vx: -14 }]);
  });

  it.each([
    ['spares a knight half a pixel into it', { x: 56 }, 100],
    ['hurts one any further in', { x: 57 }, 90],
    ['spares feet in the upper pixel of its tile', { x: 88, y: 29, isGrounded: false }, 100],
    ['hurts feet in the lower', { x: 88, y: 30, isGrounded: false }, 90],
  ])('%s', (_, knight, hp) => {
    expect(given(ROOM, { knight }).when('tick').state.knight.hp).toBe(hp);
  });

  it('can be rolled through', () => {
    const game = given(ROOM).when(...ticks(10, 'right roll'));
    expect(game.state.knight).toMatchObject({ hp: 100, x: 208 });
  });

  it('does not hurt again until the invincibility ends', () => {
    const game = given(ROOM, { knight: { x: 88, invincibleUntil: 5 } });
    expect(hurts(game.when(...ticks(4)))).toEqual([]);
    expect(hurts(game.when('tick'))).toEqual([['spike', 10]]);
  });
});

describe('a spike block', () => {
  it('slides across, and turns back at each wall', () => {
    const game = given(`
      ....#H..#
      ....#...#
      .@..#####
      #########`);
    const places = ticks(9).map((tick) => game.when(tick).state.things[0].x);
    expect(places).toEqual([168, 176, 184, 192, 184, 176, 168, 160, 168]);
    game.then({ type: 'blockTurned', id: 1, vx: 8, vy: 0 }, { type: 'blocksSlid' });
  });

  it('slides down, and turns back at a ledge', () => {
    const game = given(`
      ....V..
      .......
      .@.....
      ###====
      .......`).ignoring('blocksSlid');
    game.when(...ticks(5)).then({ type: 'blockTurned', id: 1, vx: 0, vy: -8 });
    expect(game.state.things[0].y).toBe(24);
  });

  it('stands still where it has no room to slide', () => {
    const game = given(`
      ....#H.#
      ....#..#
      .@..####
      ########`).ignoring('blocksSlid');
    game.when(...ticks(3)).then({ type: 'blockTurned', id: 1, vx: 0, vy: 0 });
  });

  it('does 14 damage', () => {
    const game = given(`
      ........
      H.......
      ....@...
      ########`).when(...ticks(9));
    expect(hurts(game)).toEqual([['spike-block', 14]]);
  });
});

describe('a spike ball', () => {
  const ROOM = `
    ...............
    ...............
    ...............
    ...............
    ....O..........
    ...............
    ...............
    ...............
    .............@.
    ###############`;

  it('goes clockwise round its pivot in 96 ticks, timed from when the room was entered', () => {
    const game = given(ROOM, { tick: 1000 });
    const quarters = [1, 2, 3, 4].map(() => game.when(...ticks(24)).events.at(-1));
    expect(quarters.map(({ x, y }) => [x, y])).toEqual([
      [232, 120],
      [120, 232],
      [8, 120],
      [120, 8],
    ]);
  });

  it('does 14 damage', () => {
    const game = given(ROOM, { knight: { x: 120 } }).when(...ticks(48));
    expect(hurts(game)).toEqual([['spike-ball', 14]]);
  });
});

describe('a wooden cannon', () => {
  it('fires every 96 ticks, a rocket that explodes on the knight', () => {
    const game = given(`
      ..........
      ..........
      .>.....@..
      ##########`);
    game.when(...ticks(47)).then();
    expect(game.when('tick').events).toMatchObject([
      { type: 'cannonFired', id: 1, firesAt: 144 },
      { type: 'shotFired', kind: 'rocket', x: 56, y: 64, vx: 16, vy: 0 },
    ]);
    expect(hurts(game.when(...ticks(10)))).toEqual([['rocket', 14]]);
  });

  it('fires a rocket whose blast reaches a knight that it missed', () => {
    const game = given(`
      ...........
      ...........
      .@.#.....<.
      ###########`).when(...ticks(110));
    expect(eventsOf(game, 'shotEnded')).toMatchObject([{ on: 'terrain' }]);
    expect(hurts(game)).toEqual([['rocket', 14]]);
  });

  it('cannot be destroyed', () => {
    const game = given(
      `
      .......
      .......
      .@.>...
      #######`,
      { slots: ['bomb'] },
    );
    const [cannon] = game.state.things;
    expect(game.when('use 1', ...ticks(20, 'attack')).state.things[0]).toEqual(cannon);
  });
});

it('sand falls half a second after it is stood on, and is back three seconds later', () => {
  const game = given(`
    .......
    .......
    ...@...
    ...:...
    .......
    .......
    .......
    #######`).ignoring('knightMoved', 'steppedOff', 'landed');
  const tile = { column: 3, row: 3 };
  game.when(...ticks(15)).then({ type: 'sandShook', ...tile, fallsAt: 16, returnsAt: 106 });
  game.when('tick').then({ type: 'sandFell', ...tile });
  game.when(...ticks(89)).then();
  expect([game.state.room.rows[3], game.state.knight.y]).toEqual(['.......', 144]);
  game.when('tick').then({ type: 'sandReturned', ...tile });
  expect([game.state.room.rows[3], game.state.crumbling]).toEqual(['...:...', []]);
});

describe('a floor', () => {
  const running = (tile) =>
    given(`${'.'.repeat(30)}\n`.repeat(2).concat('.@'.padEnd(30, '.'), '\n', tile.repeat(30))).when(
      ...ticks(15, 'right'),
    );

  it.each([
    ['of stone stops the knight at once', '#', 6],
    ['of ice lets the knight slide on', '~', 132],
  ])('%s', (_, tile, distance) => {
    const game = running(tile);
    const { x } = game.state.knight;
    expect(game.when(...ticks(30)).state.knight).toMatchObject({ x: x + distance, vx: 0 });
  });

  it('that is sticky cuts its speed to a third', () => {
    expect(['#', '%'].map((tile) => running(tile).state.knight.vx)).toEqual([12, 4]);
  });
});
