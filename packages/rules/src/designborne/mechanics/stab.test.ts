import { describe, expect, it } from 'vitest';
import { PLAYER_ID } from '../state.ts';
import {
  defeated,
  enemyMissed,
  loot,
  moved,
  playerHit,
  playerMissed,
  rested,
  spent,
  turnEnded,
} from '../testing/events.ts';
import type { Drawing, Options } from '../testing/given.ts';
import { FIRST, given } from '../testing/given.ts';

const KNIFE = { inventory: { knife: 1 } };
const stepped = (x: number, y: number) => moved(PLAYER_ID, x, y, 'step');

/** Every cell that the step can land on after a stab to the east, as `x,y`, in sorted order. */
function landings(drawing: Drawing, options: Options = {}): string[] {
  const stab = (step: number) =>
    given(drawing, { ...KNIFE, ...options })
      .dice({ hit: 99, step, 'enemy-hit': 99, wander: 0 })
      .when('stab east');
  const sides = stab(0).draws.find(([, label]) => label === 'step')?.[3] ?? 0;
  return Array.from({ length: sides }, (_, roll) => stab(roll).state.player)
    .map(({ x, y }) => `${x},${y}`)
    .toSorted();
}

describe('Stab and Step', () => {
  it.each([
    { roll: 69, blow: playerHit(FIRST, 'stab', { amount: 75, hp: 50 }) },
    { roll: 70, blow: playerMissed(FIRST, 'stab') },
  ])(
    'steps away in the same turn after a roll of $roll, and is not struck back',
    ({ roll, blow }) => {
      given('.@8', KNIFE)
        .dice({ hit: [roll], step: [0] })
        .when('stab east')
        .then(
          spent(50, 'stab'),
          blow,
          stepped(0, 0),
          moved(FIRST, 1, 0, 'follow'),
          rested,
          turnEnded(),
        );
    },
  );

  it('steps after a kill too', () => {
    given('.@r', KNIFE)
      .dice({ hit: 0, 'drop-vial': 99, step: 0 })
      .ignoring('staminaSpent', 'damaged', 'staminaRestored', 'turnEnded')
      .when('stab east')
      .then(defeated(FIRST, 'wolf'), loot(2, 0, 'runes', 25), stepped(0, 0));
  });

  it("lands on any of the cells out of the target's reach", () => {
    expect(landings(['...', '.@&', '...'])).toEqual(['0,0', '0,1', '0,2']);
  });

  it('lands within reach when there is nowhere else', () => {
    expect(landings(['#..', '#@&', '#.#'])).toEqual(['1,0', '1,2', '2,0']);
  });

  it('never lands in a wall, the Void, a locked gate or another actor', () => {
    expect(landings(['#ඞ.', '+@&', '=t#'])).toEqual(['2,0']);
  });

  it('can land on floor, in a puddle and on an open gate', () => {
    expect(landings(['_##', '~@&', '=##'], { unlocked: true })).toEqual(['0,0', '0,1', '0,2']);
  });

  it('never lands off the map', () => {
    expect(landings(['@&', '.#'])).toEqual(['0,1']);
  });

  it('still strikes when the player is boxed in, who then stays', () => {
    given(['#+#', '+@&', '###'], KNIFE)
      .dice({ hit: 0, 'enemy-hit': 99 })
      .ignoring('staminaSpent', 'staminaRestored')
      .when('stab east')
      .then(playerHit(FIRST, 'stab', { amount: 75, hp: 125 }), enemyMissed(FIRST), turnEnded());
  });
});
