import { describe, expect, it } from 'vitest';
import { BOSS_GATE_LEADS_TO } from '../content/maps.ts';
import type { Event } from '../events.ts';
import { BOSS_ID } from '../state.ts';
import { defeated, loot, playerHit, turnEnded, weatherChanged } from '../testing/events.ts';
import type { Options } from '../testing/given.ts';
import { given } from '../testing/given.ts';

const DYING: Options = { enemyHp: { boss: 1 }, inventory: { key: 1, knife: 1, hammer: 1 } };

/** All that follows from the last blow. Where in the Woods the gate leads is up to the maps. */
function downfall(x: number): Event[] {
  return [
    defeated(BOSS_ID, 'boss'),
    { type: 'gateRose', x, y: 0, to: BOSS_GATE_LEADS_TO },
    weatherChanged('calm'),
    loot(x, 0, 'runes', 5000),
  ];
}

describe("The boss's defeat", () => {
  it('takes 2000 damage: thirteen blows of the hammer', () => {
    const fight = given('@Y', { inventory: { hammer: 1 } }).dice({ hit: 0, 'enemy-hit': 99 });
    fight.when(...Array(12).fill('attack east hammer'));
    expect(fight.state.maps.bossRoom.gates).toEqual([]);
    expect(fight.state.enemies[BOSS_ID]?.hp).toBe(80);
    fight
      .when('attack east hammer')
      .then(playerHit(BOSS_ID, 'hammer', { amount: 160, hp: 0 }), ...downfall(1), turnEnded(13));
  });

  it.each(['.', '~', '+', 'h', 'm'])(
    'on %s turns that cell into one locked gate to the Woods, with the runes on it',
    (ground) => {
      const { state } = given('@Y.', { ...DYING, under: { Y: ground } })
        .dice({ hit: 0 })
        .ignoring('damaged')
        .when('attack east hands')
        .then(...downfall(1), turnEnded());
      expect(state.maps.bossRoom).toEqual({
        terrain: ['.=.'],
        gates: [{ x: 1, y: 0, locked: true, to: expect.objectContaining({ map: 'woods' }) }],
        spawners: [],
        items: { '1,0': { runes: 5000 } },
      });
      expect(state.outcome).toBe('playing');
    },
  );

  it('raises the gate where the boss last stood, not where it began', () => {
    given('@..Y', { ...DYING, following: ['boss'] })
      .dice({ hit: 0 })
      .when('wait', 'wait')
      .ignoring('damaged')
      .when('attack east hands')
      .then(...downfall(1), turnEnded(3));
  });

  it("by splash raises the gate on the boss's cell, not the target's", () => {
    given('@&Y', DYING)
      .dice({ hit: 0, 'enemy-hit': 99 })
      .ignoring('staminaSpent', 'damaged', 'missed', 'staminaRestored')
      .when('slam east')
      .then(...downfall(2), turnEnded());
  });

  it('counts when the same slam kills the player, who still loses', () => {
    const { state } = given('@Y', { ...DYING, hp: 80 })
      .dice({ hit: 0 })
      .ignoring('staminaSpent', 'damaged')
      .when('slam east')
      .then(...downfall(1), { type: 'playerDied', cause: 'splash' });
    expect(state.outcome).toBe('lost');
  });

  it('by a stab does not let the player step onto the new gate', () => {
    given('@Y', DYING)
      .dice({ hit: 0 })
      .ignoring('staminaSpent', 'damaged', 'staminaRestored')
      .when('stab east')
      .then(...downfall(1), turnEnded());
  });
});

describe("The boss's gate", () => {
  const afterTheFight = () =>
    given('@Y', { ...DYING, under: { Y: '+' } })
      .dice({ hit: 0 })
      .when('attack east hands');

  it('blocks the way until it is unlocked', () => {
    afterTheFight()
      .when('move east')
      .thenRefused(/locked gate/)
      .when('enter east')
      .thenRefused(/Unlock it first/);
  });

  it('is safe to stand on over what was Void, gives up its runes, and leads to the Woods', () => {
    const { state } = afterTheFight().when(
      'unlock east',
      'move east',
      'take runes',
      'use runes',
      'enter here',
    );
    expect(state).toMatchObject({ outcome: 'playing', player: { map: 'woods', runes: 5000 } });
  });
});
