import { describe, expect, it } from 'vitest';
import { eventsOf } from '../testing/events.ts';
import { given, givenHall, roomOf, ticks } from '../testing/given.ts';

const FURNISHING = { room: 0, treasure: 5, enemy: 0, 'enemy-place': 0, 'trap-floor': 0 };

const corridor = (floor) => `${'.'.repeat(floor.length)}\n`.repeat(6).concat(floor);

/** A knight at the exit, with a bomb, and a boss that the bomb will kill. */
function lastBlow(boss, changes) {
  const room = corridor('.X@....B...');
  const foes = roomOf(room, { boss }).foes.map((foe) => ({ ...foe, hp: 1 }));
  return given(room, { boss, foes, slots: ['bomb'], ...changes });
}

/** Plays ticks until the phase changes, and gives the last one's events. */
function playOut(game) {
  while (game.state.phase === 'room' && game.state.tick < 200) {
    game.when('tick');
  }
  return game;
}

const onSpikes = (changes = {}) =>
  given(corridor('.^@^.'), { ...changes, knight: { hp: 10, x: 40, ...changes.knight } });

describe('the exit', () => {
  it('of a trap floor is shut until the key is taken, and pays for the floor', () => {
    const game = given(corridor('.X@...K.'), { floor: 2 }).dice(FURNISHING);
    game.when('tick').then();
    game.when(...ticks(10, 'right'));
    expect(eventsOf(game, 'keyTaken', 'exitOpened')).toEqual([
      { type: 'keyTaken', id: 1 },
      { type: 'exitOpened' },
    ]);
    game.when(...ticks(12, 'left'));
    expect(eventsOf(game, 'floorPassed', 'goldGained', 'roomEntered')).toMatchObject([
      { type: 'floorPassed', floor: 2 },
      { type: 'goldGained', amount: 30, cause: 'floor' },
      { type: 'roomEntered', floor: 3, goal: 'enemies' },
    ]);
  });

  it('of an enemy floor opens when the last enemy dies, and the shots in the air end', () => {
    const room = corridor('.e...@..e.......X.');
    const bullet = { id: 9, kind: 'bullet', side: 'tower', x: 0, y: 0, width: 16, height: 16 };
    const shots = [{ ...bullet, vx: 0, vy: 0, damage: 1, cause: 'green-frog', fliesAt: 99 }];
    const game = given(room, { slots: ['bomb'], shots, nextId: 10 });
    const foes = game.state.foes.map((foe, index) => ({ ...foe, hp: index }));
    expect(given(room, { foes }).when('tick').state.room.isOpen).toBe(false);
    expect(eventsOf(game.when('use 1', 'tick'), 'shotEnded', 'exitOpened')).toEqual([
      { type: 'shotEnded', id: 9, on: 'nothing' },
      { type: 'exitOpened' },
    ]);
  });
});

describe('after a mini-boss', () => {
  const atCards = () => {
    const knight = { hp: 40, abilities: ['fireball'] };
    return playOut(
      lastBlow('slime-knight', { floor: 8, knight })
        .dice({ card: [0, 0, 6] })
        .when('use 1'),
    );
  };

  it('three abilities that the knight lacks are on offer', () => {
    expect(eventsOf(atCards(), 'goldGained', 'cardsOffered')).toEqual([
      { type: 'goldGained', amount: 110, cause: 'floor' },
      { type: 'cardsOffered', cards: ['dash', 'quake', 'thorns'] },
    ]);
  });

  it('time stands still until one is picked, and the climb goes on', () => {
    const game = atCards().dice(FURNISHING);
    game.when('tick').thenRefused('Time passes only in a room.');
    game.when('pick 4').thenRefused('Pick a card from 1 to 3.');
    const knight = { hp: 40, abilities: ['fireball', 'quake'] };
    expect(game.when('pick 2').state).toMatchObject({ phase: 'room', floor: 9, cards: [], knight });
  });
});

it.each([
  ['floor 13', 'meow-knight', { floor: 13 }],
  ['a practice fight', 'bad-bat', { floor: 4, isPractice: true }],
])('%s is won when the death of its boss has played out', (_, boss, changes) => {
  const game = lastBlow(boss, changes).when('use 1');
  const [{ until }] = eventsOf(game, 'foeDied');
  expect(playOut(game).state).toMatchObject({ phase: 'won', tick: until, foes: [] });
});

describe('when the knight has fallen', () => {
  it('it loses its abilities, keeps its gold and items, and wakes in the hall with a new curse', () => {
    const kept = { gold: 77, slots: ['fish'] };
    const knight = { abilities: ['fury'] };
    const game = onSpikes({ floor: 5, curses: ['blunt'], ...kept, knight }).dice({ curse: [1] });
    playOut(game)
      .ignoring('knightMoved', 'mpRestored')
      .then(
        { type: 'defeated', floor: 5 },
        { type: 'cursed', curse: 'drained' },
        { type: 'hallReached' },
        { type: 'knightRested', maxHp: 100, maxMp: 40 },
      );
    expect(game.state).toMatchObject({ tick: 46, defeats: 1, floor: 0, things: [], ...kept });
    expect(game.state.knight).toMatchObject({ hp: 100, abilities: [] });
  });

  it('there is no seventh curse', () => {
    const curses = ['frail', 'blunt', 'drained', 'sluggish', 'heavy', 'poor'];
    expect(playOut(onSpikes({ curses })).state).toMatchObject({ defeats: 1, curses });
  });

  it('in the tutorial, it is no defeat', () => {
    const { state } = playOut(onSpikes({ floor: 0 }));
    expect(state).toMatchObject({ phase: 'hall', defeats: 0, curses: [] });
  });

  it('in a practice fight, the game is lost', () => {
    const { state } = playOut(onSpikes({ isPractice: true }));
    expect(state).toMatchObject({ phase: 'lost', beatenBy: 'spike' });
  });
});

it.each([
  [0, 100, 10, 10],
  [1, 100, 20, 20],
  [4, 100, 50, 50],
  [4, 7, 50, 7],
  [4, 0, 50, 0],
])(
  'after %i defeats and with %i gold, the fee is %i and %i is paid',
  (defeats, gold, fee, paid) => {
    const game = givenHall({ defeats, gold }).dice(FURNISHING).when('enter');
    expect(game.events[0]).toEqual({ type: 'towerEntered', fee, paid });
    expect(game.state).toMatchObject({ phase: 'room', floor: 1, gold: gold - paid });
  },
);

describe('the tutorial', () => {
  it('is free, holds a Blue Slime, and can be left', () => {
    const game = givenHall({ gold: 5 }).dice({ enemy: 0 }).when('train');
    expect(game.state).toMatchObject({ phase: 'room', floor: 0, foes: [{ kind: 'blue-slime' }] });
    expect(game.when('leave').state).toMatchObject({ phase: 'hall', gold: 5, foes: [] });
  });

  it('leads to the hall, and pays nothing', () => {
    const { state } = playOut(given(corridor('.X@K.'), { floor: 0 }));
    expect(state).toMatchObject({ phase: 'hall', gold: 0 });
  });
});
