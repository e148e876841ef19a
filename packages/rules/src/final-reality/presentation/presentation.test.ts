import { checkScene } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import { CAMPFIRE, EFFECT_ART } from '../content/sprites/effects.ts';
import { ENEMY_ART } from '../content/sprites/enemies.ts';
import { GRAVE, HERO_ART } from '../content/sprites/heroes.ts';
import { FIST, HELD_ART, RACKED_ART } from '../content/sprites/weapons.ts';
import { EVENT_TYPES } from '../evolve.ts';
import { finalReality } from '../game.ts';
import { battle, enemy, hero } from '../testing/given.ts';
import { played } from '../testing/runs.ts';
import { comingTurns, previewOf } from './forecast.ts';

const { controls, narrate, view } = finalReality;
const SLIP = /undefined|NaN|\[object/;

function isOffBoard({ x, y, width, art }) {
  const [columns, rows] = art ? [art.ascii[0].length, art.ascii.length] : [width, 1];
  return x < 0 || y < 0 || x + columns > 60 || y + rows > 15;
}

function expectDrawable(overlay) {
  expect([...overlay.pictures, ...overlay.labels].filter(isOffBoard)).toEqual([]);
}

/** All that a player can be shown in one state, with each selection that a key or a click makes. */
function expectPlayable(state) {
  const selection = controls.select(state, undefined);
  const cells = [0, 3, 8, 12].flatMap((y) => [5, 20, 40].map((x) => ({ x, y })));
  const found = cells.flatMap((cell) => controls.point(state, cell, selection) ?? []);
  const intents = [
    ...Object.values(controls.actions).map((action) => action.intent(state, selection)),
    ...found.flatMap(({ intent }) => intent ?? []),
  ];
  const scenes = intents.map((intent) => checkScene(view(state, intent.selection ?? selection)));
  for (const { board } of scenes) {
    expectDrawable(board);
  }
  const words = [finalReality.describe(state, 'full'), controls.hints(state), found, intents];
  expect(JSON.stringify([words, scenes.map(({ panels }) => panels)])).not.toMatch(SLIP);
}

it('has words for every event, and a picture for every state between events', () => {
  const narrated = new Set();
  const observe = (event, state) => {
    const { text, beat } = narrate(event, state);
    expect(text).not.toMatch(SLIP);
    expect(event.type !== 'damaged' || beat !== undefined).toBe(true);
    expectDrawable(beat ?? checkScene(view(state)).board);
    const isAwaited = event.type === 'battleStarted' || event.type === 'weaponStowed';
    if (isAwaited && state.fighters.hero4) {
      expectPlayable(state);
    }
    narrated.add(event.type);
  };
  played('hero', '1', { mode: 'gauntlet' }, { observe });
  played('random', '1', { mode: 'battle' }, { observe });
  expect(EVENT_TYPES.filter((type) => !narrated.has(type))).toEqual([]);
});

it('has art whose ASCII is the size of its pixels, and a different one for each kind', () => {
  const tables = [ENEMY_ART, HERO_ART, RACKED_ART, HELD_ART, EFFECT_ART, { GRAVE, FIST, CAMPFIRE }];
  for (const [name, { pixels, ascii }] of tables.flatMap(Object.entries)) {
    expect(new Set([...pixels, ...ascii].map((row) => row.length)).size, name).toBe(1);
    expect(ascii.length * 2, name).toBe(pixels.length);
    expect(ascii.join(''), name).toMatch(/^[ -~]+$/);
  }
  expect(new Set(Object.values(ENEMY_ART).map(({ ascii }) => ascii.join())).size).toBe(10);
});

describe('The forecast', () => {
  it('lists the coming turns, with ties and lost turns as the rules will play them', () => {
    const statuses = { paralysis: { damage: 0, turns: 1 } };
    const state = battle([hero('knight', 'sabre')], [enemy({ at: 4, weight: 8, statuses })]);
    const turns = comingTurns(state, state.fighters.hero1, 4);
    expect(turns.map(({ fighter, wait, isLost }) => [fighter.id, wait, isLost])).toEqual([
      ['enemy1', 4, true],
      ['hero1', 12, false],
      ['enemy1', 12, false],
      ['enemy1', 20, false],
    ]);
  });

  it.each([
    [undefined, enemy(), '-11'],
    [undefined, enemy({ hp: 11 }), '-11 KO'],
    ['fire', enemy({ defence: 99 }), '-42'],
    ['poison', enemy(), '-14 x3'],
    ['paralysis', enemy(), 'skip'],
    ['cure', hero('knight', 'sabre', { hp: 80 }), '+20'],
  ])('previews %s (%#)', (spell, target, preview) => {
    expect(previewOf(hero('white-mage', 'sceptre'), spell, target)).toBe(preview);
  });
});
