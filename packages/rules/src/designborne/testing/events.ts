// Short ways to write the events that most scenarios expect.
import type { Event, EventOf, Means, Skill } from '../events.ts';
import { type EnemyKind, type ItemKind, PLAYER_ID, type Weather } from '../state.ts';

export const waited: Event = { type: 'waited' };

export function turnEnded(turn = 1): Event {
  return { type: 'turnEnded', turn };
}

export function moved(
  actor: number,
  x: number,
  y: number,
  cause: EventOf<'moved'>['cause'],
): Event {
  return { type: 'moved', actor, x, y, cause };
}

export function walked(x: number, y: number): Event {
  return moved(PLAYER_ID, x, y, 'walk');
}

interface Blow {
  amount: number;
  hp: number;
}

export function playerHit(target: number, cause: Means, blow: Blow): Event {
  return { type: 'damaged', target, by: PLAYER_ID, cause, ...blow };
}

export function playerMissed(target: number, cause: Means): Event {
  return { type: 'missed', target, by: PLAYER_ID, cause };
}

export function enemyHit(by: number, blow: Blow): Event {
  return { type: 'damaged', target: PLAYER_ID, by, cause: 'body', ...blow };
}

export function enemyMissed(by: number): Event {
  return { type: 'missed', target: PLAYER_ID, by, cause: 'body' };
}

export function defeated(enemy: number, kind: EnemyKind): Event {
  return { type: 'enemyDefeated', enemy, kind };
}

export function loot(x: number, y: number, item: ItemKind, count = 1): Event {
  return { type: 'lootDropped', x, y, item, count };
}

export function startedFollowing(enemy: number): Event {
  return { type: 'startedFollowing', enemy };
}

export function spent(amount: number, cause: Skill): Event {
  return { type: 'staminaSpent', amount, cause };
}

/** The stamina that comes back at the end of a turn. */
export const rested: Event = { type: 'staminaRestored', amount: 2, cause: 'turn' };

export function weatherChanged(weather: Weather): Event {
  return { type: 'weatherChanged', weather };
}
