import { checkState, Simulation } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import { designborne } from '../game.ts';
import type { MapId, State } from '../state.ts';

function created(): State {
  const simulation = new Simulation(designborne, { seed: 'creation' });
  simulation.start();
  return simulation.state;
}

describe('A new world', () => {
  const state = created();

  it('starts on a sunny turn 1', () => {
    expect(state).toMatchObject({ turn: 1, weather: 'sunny', outcome: 'playing' });
  });

  it('has the player in the village with 150 HP, 200 stamina and nothing else', () => {
    expect(state.player).toEqual({
      hp: 150,
      maxHp: 150,
      stamina: 200,
      maxStamina: 200,
      runes: 0,
      inventory: {},
      map: 'village',
      x: expect.any(Number),
      y: expect.any(Number),
    });
  });

  it('has one enemy: the boss, in its room, with 2000 HP', () => {
    expect(Object.values(state.enemies)).toMatchObject([
      { kind: 'boss', map: 'bossRoom', hp: 2000, maxHp: 2000, following: false },
    ]);
  });

  it('has the traveller in the Woods', () => {
    expect(state.traveller.map).toBe('woods');
  });

  it.each<[MapId, MapId[]]>([
    ['village', ['burialGround']],
    ['burialGround', ['village', 'woods']],
    ['woods', ['bossRoom', 'burialGround']],
    ['bossRoom', []],
  ])('has locked gates from the %s to %j', (map, destinations) => {
    const { gates } = state.maps[map];
    expect(gates.map((gate) => gate.to.map).toSorted()).toEqual(destinations);
    expect(gates.filter((gate) => !gate.locked)).toEqual([]);
  });

  it.each<[MapId, string[]]>([
    ['village', ['n undead']],
    ['burialGround', ['n soldier']],
    ['woods', ['h keeper', 'm wolf']],
    ['bossRoom', ['h keeper', 'm wolf']],
  ])('makes every spawner drawn in the %s work: %j', (map, kinds) => {
    const { spawners, terrain } = state.maps[map];
    const placed = spawners.map(({ x, y, spawns }) => `${terrain[y]?.[x]} ${spawns}`);
    expect(new Set(placed)).toEqual(new Set(kinds));
    expect(placed).toHaveLength(terrain.join('').replace(/[^nhm]/g, '').length);
  });

  it('gives each spawner an id of its own, and so its own dice', () => {
    const ids = Object.values(state.maps).flatMap((map) => map.spawners.map(({ id }) => id));
    expect(new Set(ids).size).toBe(ids.length);
  });

  it('can be the starting state of another run', () => {
    expect(checkState(designborne, state, 'The new world')).toEqual(state);
  });
});
