import { parseCommand, Simulation } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import { designborne } from '../packages/rules/src/designborne/game.ts';
import * as designborneLooks from '../packages/rules/src/designborne/presentation/looks.ts';
import { MAP_IDS } from '../packages/rules/src/designborne/state.ts';
import { stateOf as designborneState } from '../packages/rules/src/designborne/testing/given.ts';
import { image, laidOver, recoloured } from '../packages/rules/src/shared/presentation/image.ts';
import { wayfarer } from '../packages/rules/src/wayfarer/game.ts';
import * as looks from '../packages/rules/src/wayfarer/presentation/looks.ts';
import { terrainImages } from '../packages/rules/src/wayfarer/presentation/terrain-images.ts';
import * as kinds from '../packages/rules/src/wayfarer/state/kinds.ts';
import { stateOf as wayfarerState } from '../packages/rules/src/wayfarer/testing/given.ts';

/** The glyphs of those whose image is not 12 by 12 known characters, or of `clear`. */
function illDrawn(tiles, clear = '.') {
  const isDrawn = ({ pixels, colours }) =>
    pixels.length === 12 &&
    pixels.every(
      (row) => row.length === 12 && [...row].every((ink) => ink in colours || ink === clear),
    );
  return [...new Set(tiles)]
    .filter((tile) => !tile.image || !isDrawn(tile.image))
    .map(({ glyph }) => glyph);
}

const notOpaque = (tiles) => illDrawn(tiles, '');

/** Each sound that a command makes, with its place if it has one. */
function soundsOf(game, state, command) {
  const sounds = [];
  const observe = (event, before) => {
    const { sound, at } = game.narrate(event, before);
    sounds.push(...(sound ? [at ? `${sound} ${at.x},${at.y}` : sound] : []));
  };
  const simulation = new Simulation(game, { seed: '1', from: { state, n: 0, key: 0 } });
  simulation.play(parseCommand(game.commands, command), { observe });
  return sounds;
}

it('lays one image over another, each in its own colours and shades', () => {
  const ground = recoloured(image`rRr`, { red: 'blue' });
  const { pixels, colours, shaded } = laidOver(image`..r`, ground);
  expect([...pixels[0]].map((ink) => [colours[ink], shaded.includes(ink)])).toEqual([
    ['blue', false],
    ['blue', true],
    ['red', false],
  ]);
});

describe('Designborne', () => {
  it('has an image for everything in its legend', () => {
    const icons = designborne.controls.legend.map(({ icon }) => icon);
    expect(illDrawn([...icons, designborneLooks.FALLEN_ICON])).toEqual([]);
  });

  it.each(MAP_IDS)('has opaque ground in %s', (map) => {
    const drawing = ['@.........', '_#~~~+++nh', '_#~~~+++m='];
    for (const unlocked of [false, true]) {
      const { tiles } = designborne.view(designborneState(drawing, { map, unlocked })).board;
      expect(notOpaque(tiles.flat())).toEqual([]);
    }
  });

  it('sounds blows at their target, and a death where it falls', () => {
    const state = designborneState('.@r');
    const told = (event) => designborne.narrate(event, state);
    const blow = { type: 'damaged', amount: 5, hp: 5, cause: 'hands' };
    expect([
      told({ ...blow, target: 11, by: 0 }),
      told({ ...blow, target: 0, by: 11 }),
      told({ type: 'missed', target: 11, by: 0 }),
      told({ type: 'enemyDefeated', enemy: 11, kind: 'wolf' }),
    ]).toMatchObject([
      { sound: 'hit', at: { x: 2, y: 0 } },
      { sound: 'hurt', at: { x: 1, y: 0 } },
      { sound: 'whoosh' },
      { sound: 'death', at: { x: 2, y: 0 } },
    ]);
  });

  it.each([
    ['@+', {}, 'move east', ['dirge']],
    ['@', { underfoot: { runes: 5 } }, 'take runes', ['coin']],
    ['@=', { inventory: { key: 1 } }, 'unlock east', ['clang']],
    ['@', { under: { '@': '~' }, hp: 1 }, 'drink', ['squelch']],
    ['@', { bossDefeated: true }, 'retire', ['fanfare']],
  ])('on %s with %j, sounds "%s"', (drawing, options, command, sounds) => {
    expect(soundsOf(designborne, designborneState(drawing, options), command)).toEqual(sounds);
  });
});

describe('Wayfarer', () => {
  it('has an image for every fighter, item and landmark', () => {
    const icons = [
      ...kinds.KIT_IDS.map(looks.playerIcon),
      ...kinds.ENEMY_KINDS.map(looks.enemyIcon),
      ...kinds.ITEM_KINDS.map(looks.itemIcon),
      ...kinds.LAIR_KINDS.map(looks.lairIcon),
      ...Object.entries(looks).flatMap(([name, icon]) => (name.endsWith('_ICON') ? [icon] : [])),
    ];
    expect(illDrawn(icons)).toEqual([]);
  });

  it.each(kinds.THEME_IDS)('has opaque ground in the %s world', (theme) => {
    const tiles = Object.entries(terrainImages(theme)).flatMap(([glyph, images]) =>
      images.map((variant) => ({ glyph, image: variant })),
    );
    expect(notOpaque(tiles)).toEqual([]);
  });

  it('sets loot on its ground, and dims what is only remembered', () => {
    const { tiles } = wayfarer.view(wayfarerState('@?#.', { loot: [{ gold: 1 }] })).board;
    expect(notOpaque([tiles.at(1, 0)])).toEqual([]);
    expect([0, 3].map((x) => tiles.at(x, 0).isDim)).toEqual([undefined, true]);
  });

  it('lights only what is in sight', () => {
    const lit = (drawing) => wayfarer.view(wayfarerState(drawing)).board.lights.map(({ x }) => x);
    expect([lit('@.&'), lit('@#&')]).toEqual([[0, 2], [0]]);
  });

  it.each([
    ['@w', { enemies: [{ hp: 1 }] }, 'attack east', ['hit 1,0', 'death 1,0']],
    ['@w', { player: { hp: 1 } }, 'wait', ['hurt 0,0', 'dirge']],
    ['@?', { loot: [{ gold: 9 }] }, 'move east', ['coin']],
    ['@A', { enemies: [{ hp: 1 }], depth: 3 }, 'attack east', ['hit 1,0', 'death 1,0', 'fanfare']],
  ])('on %s with %j, sounds "%s"', (drawing, options, command, sounds) => {
    expect(soundsOf(wayfarer, wayfarerState(drawing, options), command)).toEqual(sounds);
  });

  it('makes no sound for a death out of sight', () => {
    const fall = { type: 'enemyDefeated', enemy: 1001, kind: 'wolf', points: 1, gear: [] };
    expect(wayfarer.narrate(fall, wayfarerState('@#w')).sound).toBeUndefined();
  });
});
