import { describe, expect, it } from 'vitest';
import { BOSS_ID } from '../state.ts';
import {
  enemyHit,
  enemyMissed,
  moved,
  startedFollowing,
  turnEnded,
  waited,
  walked,
} from '../testing/events.ts';
import { FIRST, given, SECOND } from '../testing/given.ts';

const wandered = (actor: number, x: number, y: number) => moved(actor, x, y, 'wander');
const followed = (actor: number, x: number, y: number) => moved(actor, x, y, 'follow');

describe.each([
  { glyph: 't', id: FIRST, amount: 30, percent: 50 },
  { glyph: '&', id: FIRST, amount: 50, percent: 50 },
  { glyph: '8', id: FIRST, amount: 25, percent: 75 },
  { glyph: 'r', id: FIRST, amount: 15, percent: 80 },
  { glyph: 'Y', id: BOSS_ID, amount: 80, percent: 25 },
])('The enemy $glyph', ({ glyph, id, amount, percent }) => {
  const RAINY = { turn: 4 };

  it(`deals ${amount} to an adjacent player on a roll under ${percent}`, () => {
    given(`@${glyph}.`, RAINY)
      .dice({ 'enemy-hit': percent - 1 })
      .when('wait')
      .then(waited, enemyHit(id, { amount, hp: 150 - amount }), turnEnded(4));
  });

  it(`misses on a roll of ${percent}`, () => {
    given(`@${glyph}.`, RAINY)
      .dice({ 'enemy-hit': percent })
      .when('wait')
      .then(waited, enemyMissed(id), turnEnded(4));
  });

  it.each([
    { roll: 0, x: 4 },
    { roll: 1, x: 2 },
  ])('wanders by the dice until it has met the player: roll $roll', ({ roll, x }) => {
    given(`@..${glyph}.`)
      .dice({ wander: roll })
      .when('wait')
      .then(waited, wandered(id, x, 0), turnEnded());
  });

  it('enters neither floor nor wall, and stays on the map', () => {
    given(`@._${glyph}#`).when('wait').then(waited, turnEnded());
  });

  it('walks into puddles', () => {
    given(`@#${glyph}~`)
      .dice({ wander: 0 })
      .when('wait')
      .then(waited, wandered(id, 3, 0), turnEnded());
  });
});

describe('Enemies', () => {
  it('attack from all eight neighbouring cells, in id order', () => {
    const ids = [11, 12, 13, 14, 15, 16, 17, 18];
    given(['ttt', 't@t', 'ttt'])
      .dice({ 'enemy-hit': 99 })
      .when('wait')
      .then(waited, ...ids.map(enemyMissed), turnEnded());
  });

  it('attack across a doorway', () => {
    given(['#@#', '..t'], { under: { '@': '_' } })
      .dice({ 'enemy-hit': 0 })
      .when('wait')
      .then(waited, enemyHit(FIRST, { amount: 30, hp: 120 }), turnEnded());
  });

  it('leave each other alone, as does the boss', () => {
    given('@#t&8rY').when('wait').then(waited, turnEnded());
  });

  it('neither attack the traveller nor take his cell', () => {
    given('@#rඞ').when('wait').then(waited, turnEnded());
  });

  it.each([false, true])('keep off gates (unlocked: %s)', (unlocked) => {
    given('@#t=', { unlocked }).when('wait').then(waited, turnEnded());
  });

  it('cannot take a cell that another has just taken', () => {
    given('@#t.t')
      .dice({ wander: [0] })
      .when('wait')
      .then(waited, wandered(FIRST, 3, 0), turnEnded());
  });

  it('can take a cell that another has just left', () => {
    given('@#.tt')
      .dice({ wander: 0 })
      .when('wait')
      .then(waited, wandered(FIRST, 2, 0), wandered(SECOND, 3, 0), turnEnded());
  });

  it('walk over items and leave them lying', () => {
    const { state } = given('@#ta')
      .dice({ wander: 0 })
      .when('wait')
      .then(waited, wandered(FIRST, 3, 0), turnEnded());
    expect(state.maps.woods.items).toEqual({ '3,0': { vial: 1 } });
  });
});

describe('Following', () => {
  const FOLLOWERS = [
    { glyph: '8', id: FIRST },
    { glyph: 'r', id: FIRST },
    { glyph: 'Y', id: BOSS_ID },
  ];

  it.each(FOLLOWERS)('starts when the player walks up to $glyph', ({ glyph, id }) => {
    given(`@.${glyph}.`)
      .dice({ 'enemy-hit': 99 })
      .when('move east')
      .then(walked(1, 0), startedFollowing(id), enemyMissed(id), turnEnded(1))
      .when('move west')
      .then(walked(0, 0), followed(id, 1, 0), turnEnded(2));
  });

  it('starts when a follower wanders up to the player, with no attack in that turn', () => {
    given('.@.r')
      .dice({ wander: [0] })
      .when('wait')
      .then(waited, wandered(FIRST, 2, 0), startedFollowing(FIRST), turnEnded(1))
      .when('move west')
      .then(walked(0, 0), followed(FIRST, 1, 0), turnEnded(2));
  });

  it.each(['t', '&'])('is not something that %s does', (glyph) => {
    given(`@.${glyph}.`)
      .dice({ 'enemy-hit': 99, wander: 0 })
      .when('move east')
      .then(walked(1, 0), enemyMissed(FIRST), turnEnded(1))
      .when('move west')
      .then(walked(0, 0), wandered(FIRST, 3, 0), turnEnded(2));
  });

  it('goes on at any distance, by the most direct step', () => {
    given(['@...........', '............', '..........r.'], { following: ['wolf'] })
      .when('wait')
      .then(waited, followed(FIRST, 9, 1), turnEnded());
  });

  it('goes round another enemy', () => {
    given(['@tr', '#.#'], { following: ['wolf'] })
      .dice({ 'enemy-hit': 99 })
      .when('wait')
      .then(waited, enemyMissed(FIRST), followed(SECOND, 1, 1), turnEnded());
  });

  it('stops short of a floor, where the follower wanders and then comes back', () => {
    given('@_r.', { following: ['wolf'], under: { '@': '_' } })
      .dice({ wander: [0] })
      .ignoring('waited', 'turnEnded')
      .when('wait', 'wait')
      .then(wandered(FIRST, 3, 0), followed(FIRST, 2, 0));
  });

  it('goes on after the player leaves the map and returns', () => {
    given('..=@r', { unlocked: true, elsewhere: { burialGround: '.=' } })
      .when('enter west')
      .then({ type: 'gateEntered', map: 'burialGround', x: 0, y: 0 }, turnEnded(1))
      .when('enter east')
      .then({ type: 'gateEntered', map: 'woods', x: 0, y: 0 }, followed(FIRST, 3, 0), turnEnded(2));
  });
});

describe('The Void', () => {
  const fell = (enemy: number) => ({ type: 'fellIntoVoid', enemy }) as const;

  it.each(['t', '&', '8', 'r'])('swallows a wandering %s, and nothing is left', (glyph) => {
    const { state } = given(`@#${glyph}+`)
      .dice({ wander: 0 })
      .when('wait')
      .then(waited, wandered(FIRST, 3, 0), fell(FIRST), turnEnded());
    expect(state.enemies).not.toHaveProperty(String(FIRST));
    expect(state.maps.woods.items).toEqual({});
    expect(state.kills).toEqual({});
  });

  it('swallows followers who are lured in, several in one cell in one turn', () => {
    given(['##r', '@+8'], { following: ['wolf', 'keeper'] })
      .ignoring('waited', 'turnEnded')
      .when('wait')
      .then(followed(FIRST, 1, 1), fell(FIRST), followed(SECOND, 1, 1), fell(SECOND));
  });

  it('does the boss no harm', () => {
    const { state } = given('@++Y', { following: ['boss'] })
      .ignoring('waited', 'turnEnded')
      .when('wait', 'wait')
      .then(followed(BOSS_ID, 2, 0), followed(BOSS_ID, 1, 0));
    expect(state.enemies[BOSS_ID]?.hp).toBe(2000);
  });
});
