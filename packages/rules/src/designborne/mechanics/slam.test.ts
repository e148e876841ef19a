import { describe, it } from 'vitest';
import { PLAYER_ID } from '../state.ts';
import {
  defeated,
  enemyMissed,
  loot,
  playerHit,
  playerMissed,
  rested,
  spent,
  turnEnded,
} from '../testing/events.ts';
import type { Drawing, Options } from '../testing/given.ts';
import { FIRST, given, SECOND } from '../testing/given.ts';

const slammed = (target: number, hp: number) => playerHit(target, 'slam', { amount: 160, hp });
const splashed = (target: number, hp: number) => playerHit(target, 'splash', { amount: 80, hp });

/** Slams to the east and hits. What the enemies then do is left out. */
function slam(drawing: Drawing, options: Options = {}) {
  return given(drawing, { inventory: { hammer: 1 }, ...options })
    .dice({ hit: [0], 'enemy-hit': 99, wander: 0, 'drop-vial': 99 })
    .ignoring('staminaSpent', 'missed', 'moved', 'staminaRestored', 'turnEnded')
    .when('slam east');
}

describe('Great Slam', () => {
  it('on one roll under 90 deals 160 to the target, once, and 80 to those around it', () => {
    given('@&&', { inventory: { hammer: 1 } })
      .dice({ hit: [89], 'enemy-hit': 99 })
      .when('slam east')
      .then(
        spent(10, 'slam'),
        slammed(FIRST, 40),
        splashed(SECOND, 120),
        splashed(PLAYER_ID, 70),
        enemyMissed(FIRST),
        rested,
        turnEnded(),
      );
  });

  it('on a roll of 90 harms nobody', () => {
    given('@&&', { inventory: { hammer: 1 } })
      .dice({ hit: [90], 'enemy-hit': 99 })
      .when('slam east')
      .then(
        spent(10, 'slam'),
        playerMissed(FIRST, 'slam'),
        enemyMissed(FIRST),
        rested,
        turnEnded(),
      );
  });

  it('splashes all eight cells around the target', () => {
    const bystanders = [11, 12, 13, 15, 16, 17, 18].map((id) => splashed(id, 120));
    slam(['&&&', '@&&', '&&&']).then(slammed(14, 40), ...bystanders, splashed(PLAYER_ID, 70));
  });

  it('spares an enemy behind the player, and one two cells from the target', () => {
    slam('&@&.&').then(slammed(SECOND, 40), splashed(PLAYER_ID, 70));
  });

  it('works in a corner of the map', () => {
    slam(['@&', '..']).then(slammed(FIRST, 40), splashed(PLAYER_ID, 70));
  });

  it('spares the traveller, and enemies at the same coordinates of another map', () => {
    slam('@&ඞ', { elsewhere: { bossRoom: '..Y' } }).then(
      slammed(FIRST, 40),
      splashed(PLAYER_ID, 70),
    );
  });

  it('splashes in full when the target dies, and each victim drops loot where it stood', () => {
    slam('@rr').then(
      slammed(FIRST, 0),
      defeated(FIRST, 'wolf'),
      loot(1, 0, 'runes', 25),
      splashed(SECOND, 0),
      defeated(SECOND, 'wolf'),
      loot(2, 0, 'runes', 25),
      splashed(PLAYER_ID, 70),
    );
  });

  it('can kill the player, even on a floor', () => {
    slam('@&', { hp: 80, under: { '@': '_' } }).then(slammed(FIRST, 40), splashed(PLAYER_ID, 0), {
      type: 'playerDied',
      cause: 'splash',
    });
  });
});
