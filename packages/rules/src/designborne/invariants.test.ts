import { brokenInvariant } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import type { Event } from './events.ts';
import { designborne } from './game.ts';
import { invariants } from './invariants.ts';
import { enemyById } from './queries.ts';
import { BOSS_ID, PLAYER_ID, type State, TRAVELLER_ID } from './state.ts';
import { moved, playerHit } from './testing/events.ts';
import { FIRST, SECOND, stateOf } from './testing/given.ts';

const [WALL, FLOOR, VOID, GATE] = [4, 5, 6, 7];

function soundWorld(): State {
  return stateOf('@ඞrt#_+=', { runes: 10, elsewhere: { bossRoom: 'Y.' } });
}

type Damage = (state: State) => unknown;

const player = (change: object) => (state: State) => Object.assign(state.player, change);
const traveller = (change: object) => (state: State) => Object.assign(state.traveller, change);
const world = (change: Partial<State>) => (state: State) => Object.assign(state, change);

function enemy(id: number, change: object): Damage {
  return (state) => Object.assign(enemyById(state, id), change);
}

function gatesInBossRoom(...columns: number[]): Damage {
  return (state) => {
    const to = { map: 'woods', x: 0, y: 0 } as const;
    state.maps.bossRoom.gates = columns.map((x) => ({ x, y: 0, locked: true, to }));
  };
}

function bossFalls(state: State): void {
  delete state.enemies[BOSS_ID];
  state.bossFell = { x: 0, y: 0 };
}

function gateLeadsTo(x: number): Damage {
  return (state) => Object.assign(state.maps.woods.gates[0]?.to ?? {}, { map: 'woods', x });
}

/** For each invariant: what is wrong, the path that the verdict must name, and how to cause it. */
const BROKEN_STATES: Record<string, [string, string, ...Damage[]][]> = {
  'runes-never-negative': [['a debt', 'player.runes', player({ runes: -1 })]],
  'wallet-matches-ledger': [
    ['a rune from nowhere', 'player.runes', player({ runes: 11 })],
    ['a rune lost', 'player.runes', player({ runes: 9 })],
  ],
  'gate-where-boss-fell': [
    ['a gate while the boss lives', 'maps.bossRoom.gates', gatesInBossRoom(1)],
    ['a boss that lives and fell', 'bossFell', world({ bossFell: { x: 0, y: 0 } })],
    ['a boss outside its room', 'enemies.1.map', enemy(BOSS_ID, { map: 'village' })],
    ['a boss that vanished', 'bossFell', (state) => delete state.enemies[BOSS_ID]],
    ['no gate after the fall', 'maps.bossRoom.gates', bossFalls],
    ['a gate on another cell', 'maps.bossRoom.gates', bossFalls, gatesInBossRoom(1)],
    ['two gates', 'maps.bossRoom.gates', bossFalls, gatesInBossRoom(0, 1)],
  ],
  'gauges-in-range': [
    ['HP under 0', 'player.hp', player({ hp: -1 })],
    ['HP over the maximum', 'player.hp', player({ hp: 151 })],
    ['playing on at 0 HP', 'player.hp', player({ hp: 0 })],
    ['losing with HP left', 'player.hp', world({ outcome: 'lost' })],
    ['stamina under 0', 'player.stamina', player({ stamina: -1 })],
    ['stamina over the maximum', 'player.stamina', player({ stamina: 201 })],
    ['an enemy at 0 HP', 'enemies.11.hp', enemy(FIRST, { hp: 0 })],
    ['an enemy over its maximum', 'enemies.11.hp', enemy(FIRST, { hp: 26 })],
  ],
  'one-actor-a-cell': [
    ['the player on the traveller', 'traveller shares its cell with player', player({ x: 1 })],
    ['an enemy on the player', 'enemies.11 shares its cell with player', enemy(FIRST, { x: 0 })],
    ['an enemy on another', 'enemies.12 shares its cell with enemies.11', enemy(FIRST, { x: 3 })],
  ],
  'everyone-on-proper-ground': [
    ['the player in a wall', 'player', player({ x: WALL })],
    ['the player off the map', 'player', player({ y: 1 })],
    ['the player alive in the Void', 'player', player({ x: VOID })],
    ['the player on a locked gate', 'player', player({ x: GATE })],
    ['the traveller in a wall', 'traveller', traveller({ x: WALL })],
    ['the traveller in the Void', 'traveller', traveller({ x: VOID })],
    ['an enemy in a wall', 'enemies.11', enemy(FIRST, { x: WALL })],
    ['an enemy on floor', 'enemies.11', enemy(FIRST, { x: FLOOR })],
    ['an enemy in the Void', 'enemies.11', enemy(FIRST, { x: VOID })],
    ['an enemy on a gate', 'enemies.11', enemy(FIRST, { x: GATE })],
  ],
  'weather-follows-turn': [
    ['rain on turn 3', 'weather', world({ turn: 3, weather: 'rainy' })],
    ['sun on turn 4', 'weather', world({ turn: 4 })],
    ['calm while the boss lives', 'weather', world({ weather: 'calm' })],
    ['sun after its fall', 'weather', bossFalls],
  ],
  'every-id-resolves': [
    ['an enemy under the wrong key', 'enemies.11.id', enemy(FIRST, { id: 99 })],
    ['a second boss', 'enemies.11.id', enemy(FIRST, { kind: 'boss' })],
    ["a wolf with the boss's id", 'enemies.1.id', enemy(BOSS_ID, { kind: 'wolf' })],
    [
      "an enemy with the traveller's id",
      'enemies.2.id',
      (state) => Object.assign(state.enemies, { 2: { ...enemyById(state, FIRST), id: 2 } }),
    ],
    ['a gate into a wall', 'maps.woods.gates', gateLeadsTo(WALL)],
    ['a gate off the map', 'maps.woods.gates', gateLeadsTo(99)],
  ],
};

const BROKEN_EVENTS: Record<string, Event[]> = {
  'no-enemy-hurts-another': [
    { type: 'damaged', target: SECOND, by: FIRST, amount: 15, hp: 85, cause: 'body' },
  ],
  'traveller-left-alone': [
    moved(TRAVELLER_ID, 0, 0, 'wander'),
    playerHit(TRAVELLER_ID, 'splash', { amount: 80, hp: 1 }),
    { type: 'travellerPlaced', map: 'woods', x: 0, y: 0 },
  ],
};

describe('The invariants', () => {
  it('all hold in a sound world, where the player hurts and is hurt', () => {
    const events: Event[] = [
      playerHit(FIRST, 'hands', { amount: 15, hp: 10 }),
      { type: 'damaged', target: PLAYER_ID, by: FIRST, amount: 15, hp: 135, cause: 'body' },
    ];
    expect(brokenInvariant(designborne, soundWorld(), events)).toBeUndefined();
  });

  it('are each shown to fail below', () => {
    const shown = Object.keys({ ...BROKEN_STATES, ...BROKEN_EVENTS });
    expect(shown.toSorted()).toEqual(Object.keys(invariants).toSorted());
  });
});

describe.each(Object.entries(BROKEN_STATES))('%s', (name, cases) => {
  it.each(cases)('fails on %s', (_title, path, ...damages) => {
    const state = soundWorld();
    for (const damage of damages) {
      damage(state);
    }
    expect(invariants[name]?.(state, [])).toEqual(expect.stringContaining(path));
  });
});

describe.each(Object.entries(BROKEN_EVENTS))('%s', (name, events) => {
  it.each(events)('fails on a wrongful $type event', (event) => {
    expect(invariants[name]?.(soundWorld(), [event])).toBe(false);
  });
});
