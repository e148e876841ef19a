import { describe, expect, it } from 'vitest';
import { PLAYER_ID } from '../state.ts';
import { rested, spent, turnEnded } from '../testing/events.ts';
import { given } from '../testing/given.ts';

const ATTACK = 'attack east broadsword';

/** Faces the boss, who can take many blows and never hits back. */
function duel() {
  const inventory = { broadsword: 1, knife: 1, hammer: 1 };
  return given('@Y', { inventory }).dice({ 'enemy-hit': 99 });
}

/** What each blow of the latest commands dealt; 0 for a miss. */
function blows({ events }: ReturnType<typeof duel>): number[] {
  return events.flatMap((event) => {
    const isPlayers = 'by' in event && event.by === PLAYER_ID;
    return isPlayers ? ['amount' in event ? event.amount : 0] : [];
  });
}

describe('Focus', () => {
  it('takes a turn, and counts down over the five that follow', () => {
    given('@', { inventory: { broadsword: 1 } })
      .when('focus')
      .then(
        spent(40, 'focus'),
        { type: 'focusStarted', bonusPercent: 10, turns: 5 },
        rested,
        turnEnded(),
      )
      .ignoring('waited', 'staminaRestored', 'weatherChanged', 'turnEnded')
      .when(...Array(6).fill('wait'))
      .then(
        { type: 'focusWaned', turnsLeft: 4 },
        { type: 'focusWaned', turnsLeft: 3 },
        { type: 'focusWaned', turnsLeft: 2 },
        { type: 'focusWaned', turnsLeft: 1 },
        { type: 'focusEnded', cause: 'expired' },
      );
  });

  it('makes the broadsword deal 121 for exactly five turns', () => {
    const fight = duel()
      .dice({ hit: 0 })
      .when('focus', ...Array(6).fill(ATTACK));
    expect(blows(fight)).toEqual([121, 121, 121, 121, 121, 110]);
  });

  it('hits on a roll under 90 for those turns, and under 80 again afterwards', () => {
    const fight = duel()
      .dice({ hit: [89, 90, 89, 90, 89, 80, 79] })
      .when('focus', ...Array(7).fill(ATTACK));
    expect(blows(fight)).toEqual([121, 0, 121, 0, 121, 0, 110]);
  });

  it('stacks in damage, but not in accuracy', () => {
    const fight = duel()
      .dice({ hit: [89, 89, 89, 90] })
      .when('focus', ATTACK, 'focus', ATTACK, 'focus', ATTACK, ATTACK);
    expect(blows(fight)).toEqual([121, 132, 143, 0]);
  });

  it('restarts its count when used again, even on its last turn', () => {
    const fight = duel()
      .dice({ hit: 0 })
      .when('focus', ...Array(4).fill('wait'), 'focus', ...Array(6).fill(ATTACK));
    expect(blows(fight)).toEqual([132, 132, 132, 132, 132, 110]);
  });

  it('starts from the bottom once it has run out', () => {
    const fight = duel()
      .dice({ hit: 0 })
      .when('focus', 'focus', ...Array(5).fill('wait'), 'focus', ATTACK);
    expect(blows(fight)).toEqual([121]);
  });

  it('does nothing for other weapons', () => {
    const weapons = ['hands', 'hands', 'knife', 'knife', 'hammer'];
    const fight = duel()
      .dice({ hit: [79, 80, 69, 70, 89] })
      .when('focus', ...weapons.map((weapon) => `attack east ${weapon}`));
    expect(blows(fight)).toEqual([15, 0, 75, 0, 160]);
  });

  it.each(['drop', 'sell'])(
    'outlasts a spare broadsword, but ends when you %s the last',
    (verb) => {
      const { state } = given('@ඞ', { inventory: { broadsword: 2 } })
        .ignoring('itemDropped', 'sold', 'staminaRestored', 'weatherChanged', 'turnEnded')
        .when('focus')
        .when(`${verb} broadsword`)
        .then({ type: 'focusWaned', turnsLeft: 4 })
        .when(`${verb} broadsword`)
        .then({ type: 'focusEnded', cause: 'disarmed' });
      expect(state.player.focus).toBeUndefined();
    },
  );
});
