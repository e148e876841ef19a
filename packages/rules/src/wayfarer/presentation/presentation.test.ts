import { botCommands, checkScene, createBot, parseCommand, Simulation } from '@runelog/core';
import { expect, it } from 'vitest';
import { EVENT_TYPES } from '../evolve.ts';
import { wayfarer } from '../game.ts';
import { ITEM_KINDS } from '../state/kinds.ts';
import { stateOf } from '../testing/given.ts';

const { controls } = wayfarer;
const SLIP = /undefined|NaN|Infinity|\[object/;
const HARDY = { hp: 400, maxHp: 400 };

const allItems = ITEM_KINDS.map((kind, index) => ({ id: 600 + index, kind }));
const brawl = (mark, index) => [
  stateOf(`..... .@.${mark}. ...-.`, {
    items: ['sword', 'maul', ...ITEM_KINDS.slice(6).filter((_, each) => each % 19 === index)],
    player: HARDY,
    asleep: true,
  }),
];

/** Small worlds, each with commands to play before a random bot takes over. */
const SCENES = [
  ...[...'wbasOhjlLRyWKiNzBQA'].map(brawl),
  [
    stateOf('$@! .?.', {
      items: ['sword'],
      ranks: { sword: 3 },
      stock: ['bow'],
      loot: [{ gold: 500, items: allItems, blessing: 4 }],
      player: { hp: 9 },
    }),
    ...['heal', 'move south', 'buy bow', 'sell net', 'train', 'unequip sword 1', 'switch 2'],
  ],
  [stateOf('@.b', { items: ['waterskin', 'firewand'] }), 'use waterskin 2 0', 'use firewand 1 0'],
  [stateOf('&@B', { enemies: [{ hp: 78 }], items: ['sword'] }), 'attack east'],
  [stateOf('&@B', { enemies: [{ hp: 1 }] }), 'attack east', 'depart'],
  [stateOf('&@A', { enemies: [{ hp: 1 }], depth: 3 }), 'attack east'],
  [stateOf('@w', { player: { hp: 1 } }), 'wait'],
  [stateOf('@..w', { dormant: true }), 'move east'],
  [stateOf(`@${'.'.repeat(15)}j`), 'wait'],
];

function everythingShown(state) {
  const { x, y } = state.player;
  const cells = [0, 1, 2].map((east) => ({ x: x + east, y }));
  return [
    checkScene(wayfarer.view(state)),
    checkScene(wayfarer.view(state, { x: 3, y: 3 })).panels,
    wayfarer.describe(state, 'full'),
    controls.hints(state),
    Object.values(controls.actions).map((action) => action.intent(state)),
    cells.map((cell) => controls.point(state, cell)),
  ];
}

it('has words for every event, and a picture and working keys for every state', () => {
  const narrated = new Set();
  const observe = (event, state) => {
    expect(wayfarer.narrate(event, state).text).not.toMatch(SLIP);
    narrated.add(event.type);
  };
  new Simulation(wayfarer, { seed: '1' }).start({ kit: 'mage', size: 'small' }, observe);
  for (const [state, ...script] of SCENES) {
    const simulation = new Simulation(wayfarer, { seed: '1', from: { state, n: 0, key: 0 } });
    for (const command of script) {
      expect(simulation.play(parseCommand(wayfarer.commands, command), { observe })).toMatchObject({
        kind: 'accepted',
      });
      expect(JSON.stringify(everythingShown(simulation.state))).not.toMatch(SLIP);
    }
    for (const command of botCommands(simulation, createBot(wayfarer, 'random', '1'))) {
      expect(simulation.play(command, { observe })).toEqual(
        expect.objectContaining({ kind: 'accepted' }),
      );
      if (simulation.n >= 20) {
        break;
      }
    }
    expect(JSON.stringify(everythingShown(simulation.state))).not.toMatch(SLIP);
  }
  expect(EVENT_TYPES.filter((type) => !narrated.has(type))).toEqual([]);
});

it('shows the same whatever lies in a place that has not been seen', () => {
  const shownWith = (drawing) => {
    const state = stateOf(drawing, { unseen: true, asleep: true, loot: [{ gold: 9 }] });
    const simulation = new Simulation(wayfarer, { seed: '1', from: { state, n: 0, key: 0 } });
    simulation.play(['wait']);
    const { tiles } = wayfarer.view(simulation.state).board;
    const row = [...drawing].map((_mark, x) => tiles.at(x, 0));
    return JSON.stringify([row, everythingShown(simulation.state)]);
  };
  expect(shownWith('@#O?~')).toEqual(shownWith('@#...'));
});

it('keeps from the player what befalls an enemy out of sight', () => {
  const fall = { type: 'enemyDefeated', enemy: 1001, kind: 'wolf', points: 1, gear: [] };
  const tones = ['@.w', '@#w'].map((drawing) => wayfarer.narrate(fall, stateOf(drawing)).tone);
  expect(tones).toEqual(['good', 'quiet']);
});
