import { type Point, Simulation } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import { areAdjacent, cellIndex, neighbours } from '../../shared/grid.ts';
import { reachable } from '../../shared/paths.ts';
import { designborne } from '../game.ts';
import { enemiesOn, groundAt } from '../queries.ts';
import { MAP_IDS, type MapId, pileKey } from '../state.ts';
import { BOSS_GATE_LEADS_TO } from './maps.ts';

const SAMPLE_WOODS = [
  '....+++..............................+++++++++....~~~....~~~',
  '+...+++..............................++++++++.....~~~.....~~',
  '++...............#######..............++++.........~~.......',
  '++...............#_____#...........................~~~......',
  '+................#_____#............................~~......',
  '.................###_###............~...............~~.....~',
  '...............................~.+++~~..............~~....~~',
  '.....................~........~~+++++...............~~~...~~',
  '....................~~~.........++++............~~~~~~~...~~',
  '....................~~~~.~~~~..........~........~~~~~~.....~',
  '++++...............~~~~~~~~~~~........~~~.......~~~~~~......',
  '+++++..............~~~~~~~~~~~........~~~........~~~~~......',
];

const SAMPLE_BOSS_ROOM = [
  '~~~~.......+++......~+++++..............',
  '~~~~.......+++.......+++++..............',
  '~~~++......+++........++++..............',
  '~~~++......++...........+..............+',
  '~~~~~~...........+.......~~~++........++',
  '~~~~~~..........++++....~~~~++++......++',
  '~~~~~~...........+++++++~~~~.++++.....++',
  '~~~~~..............++++++~~...+++.....++',
  '......................+++......++.....++',
  '.......................+~~............++',
  '.......................~~~~...........++',
  '........................~~++...........+',
  '.....++++...............+++++...........',
  '.....++++~..............+++++...........',
  '......+++~~.............++++...........~',
  '.......++..++++.......................~~',
  '...........+++++......................~~',
  '...........++++++.....................~~',
  '..........~~+++++......................~',
  '.........~~~~++++..................~~..~',
];

const SHELTER = ['#####', '#___#', '#____', '#___#', '#####'];

const creation = new Simulation(designborne, { seed: 'maps' });
creation.start();
const world = creation.state;

const gates = MAP_IDS.flatMap((map) => world.maps[map].gates.map((gate) => ({ ...gate, map })));
const arrivals = [world.player, ...gates.map(({ to }) => to), BOSS_GATE_LEADS_TO];
const arrivalIn = (map: MapId) =>
  arrivals.find((place) => place.map === map) ?? expect.unreachable();
const isOn = (map: MapId, grounds: string) => (cell: Point) =>
  grounds.includes(groundAt(world.maps[map], cell));
const cellsOf = (map: MapId, grounds: string) =>
  world.maps[map].terrain
    .flatMap((row, y) => [...row].map((_, x) => ({ x, y })))
    .filter(isOn(map, grounds));
const regionOf = (map: MapId, from: Point, grounds: string) =>
  [...reachable(from, isOn(map, grounds))].map(cellIndex);
const bare = (map: MapId) => world.maps[map].terrain.map((row) => row.replace(/[hm=]/g, '.'));

function buildingsIn(map: MapId) {
  return new Set(cellsOf(map, '_').map((cell) => Math.min(...regionOf(map, cell, '_')))).size;
}

/** The number of enemies after each turn of waiting at `cell`. */
function populations(map: MapId, cell: Point, turns: number) {
  const state = { ...world, player: { ...world.player, map, ...cell } };
  const run = new Simulation(designborne, { seed: 'waiting', from: { state, n: 0, key: 0 } });
  const counts = Array.from({ length: turns }, () => {
    run.play(['wait']);
    return enemiesOn(run.state).length;
  });
  expect(run.state).toMatchObject({ turn: turns + 1, player: { hp: 150 } });
  return counts;
}

describe('The first two maps', () => {
  it.each([
    ['village', 59, 13, 3],
    ['burialGround', 40, 15, 1],
  ] as const)(
    '%s is %i by %i, and each of its buildings (%i) has a puddle',
    (map, width, height, buildings) => {
      const indoorPuddles = cellsOf(map, '~').filter((cell) =>
        neighbours(cell).every(isOn(map, '_#')),
      );
      expect(world.maps[map].terrain.map((row) => row.length)).toEqual(Array(height).fill(width));
      expect(buildingsIn(map)).toBe(buildings);
      expect(indoorPuddles).toHaveLength(buildings);
    },
  );

  it('the Burial Ground has much Void and water', () => {
    expect(cellsOf('burialGround', '+').length).toBeGreaterThan(80);
    expect(cellsOf('burialGround', '~').length).toBeGreaterThan(60);
  });

  it('the broadsword lies in the starting building', () => {
    const building = [...reachable(world.player, isOn('village', '_'))];
    const piles = building.flatMap((cell) => world.maps.village.items[pileKey(cell)] ?? []);
    expect(piles).toEqual([{ broadsword: 1 }]);
  });
});

describe('The forest', () => {
  it('the Woods are the sample map, apart from spawners and gates', () => {
    expect(bare('woods')).toEqual(SAMPLE_WOODS);
  });

  it('the boss room is the sample map, apart from spawners and a dry shelter built on dirt', () => {
    const sheltered = SAMPLE_BOSS_ROOM.map((row, y) =>
      row.replace(/^\.{5}/, (dirt) => SHELTER[y - 8] ?? dirt),
    );
    expect(bare('bossRoom')).toEqual(sheltered);
  });

  it.each(['woods', 'bossRoom'] as const)('%s has at least two huts and two bushes', (map) => {
    expect(cellsOf(map, 'h').length).toBeGreaterThanOrEqual(2);
    expect(cellsOf(map, 'm').length).toBeGreaterThanOrEqual(2);
  });

  it('the traveller lives indoors', () => {
    expect(world.traveller.map).toBe('woods');
    expect(neighbours(world.traveller).every(isOn('woods', '_#'))).toBe(true);
  });

  it('the player arrives in the shelter, where the hammer lies', () => {
    const shelter = cellsOf('bossRoom', '_').map(pileKey);
    expect(shelter).toContain(pileKey(arrivalIn('bossRoom')));
    expect(shelter.map((key) => world.maps.bossRoom.items[key])).toContainEqual({ hammer: 1 });
  });

  it('the boss stands in the middle of its room', () => {
    expect(enemiesOn(world, 'bossRoom')).toMatchObject([{ kind: 'boss', x: 20, y: 10 }]);
  });
});

describe('The world', () => {
  it('holds six Bloodberries', () => {
    const piles = MAP_IDS.flatMap((map) => Object.values(world.maps[map].items));
    expect(piles.reduce((total, pile) => total + (pile.bloodberry ?? 0), 0)).toBe(6);
  });

  it.each(MAP_IDS)('lets the player walk to everything in %s without touching the Void', (map) => {
    const walks = [...reachable(arrivalIn(map), isOn(map, '._~nhm'))];
    const keys = new Set(walks.map(pileKey));
    const things = [...cellsOf(map, '_nhm'), ...enemiesOn(world, map)].map(pileKey);
    const unreached = [...things, ...Object.keys(world.maps[map].items)].filter(
      (key) => !keys.has(key),
    );
    expect(unreached).toEqual([]);
    expect(
      cellsOf(map, '=').filter((gate) => !walks.some((cell) => areAdjacent(cell, gate))),
    ).toEqual([]);
  });

  it.each(MAP_IDS)('walls in no spawner in %s: its enemies can walk to a doorway', (map) => {
    const reachesDoor = (spawner: Point) =>
      [...reachable(spawner, isOn(map, '.~nhm'))].some((cell) =>
        neighbours(cell).some(isOn(map, '_')),
      );
    expect(new Set(world.maps[map].spawners.map(reachesDoor))).toEqual(new Set([true]));
  });

  it('joins the maps in a chain, with no way back from the boss room', () => {
    expect(gates.map(({ map, to }) => `${map} to ${to.map}`).sort()).toEqual([
      'burialGround to village',
      'burialGround to woods',
      'village to burialGround',
      'woods to bossRoom',
      'woods to burialGround',
    ]);
  });

  it('sets the player down beside the gate back', () => {
    for (const { map, to } of gates.filter((gate) => gate.to.map !== 'bossRoom')) {
      const beside = world.maps[to.map].gates.filter((gate) => areAdjacent(gate, to));
      expect(beside).toMatchObject([{ to: { map } }]);
    }
  });

  it('sets the player down away from the Void and the spawners', () => {
    const isRisky = (map: MapId, cell: Point) =>
      !isOn(map, '._')(cell) || neighbours(cell).some(isOn(map, '+nhm'));
    expect(arrivals.filter((place) => isRisky(place.map, place))).toEqual([]);
  });

  it.each([
    ['village', 10, 20, { x: 7, y: 6 }],
    ['burialGround', 6, 12, { x: 19, y: 7 }],
    ['woods', 15, 30, { x: 20, y: 4 }],
    ['bossRoom', 5, 12, { x: 2, y: 10 }],
  ] as const)('levels off in %s at %i to %i enemies', (map, fewest, most, indoors) => {
    const counts = populations(map, indoors, 2000);
    const lateMean = counts.slice(1000).reduce((total, count) => total + count) / 1000;
    expect(lateMean).toBeGreaterThan(fewest);
    expect(lateMean).toBeLessThan(most);
    expect(Math.max(...counts)).toBeLessThan(48);
  });
});
