import type { Colour, Tile } from '@runelog/core';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import type { EnemyKind, Ground, ItemKind, MapId, Weather } from '../state.ts';

export interface GroundLook extends Tile {
  readonly name: string;
  readonly about?: string;
}

export const GROUND_LOOKS: Readonly<Record<Ground, GroundLook>> = {
  '.': { glyph: '.', colour: 'shadow', name: 'dirt' },
  _: {
    glyph: '_',
    colour: 'brown',
    background: 'brown',
    name: 'floor',
    about: 'Enemies cannot enter it, but they can strike across a doorway.',
  },
  '#': { glyph: '#', colour: 'sand', background: 'grey', name: 'wall' },
  '~': {
    glyph: '~',
    colour: 'blue',
    background: 'blue',
    name: 'puddle',
    about: 'Stand in it and drink to regain HP and stamina.',
  },
  '+': {
    glyph: '+',
    colour: 'purple',
    background: 'purple',
    name: 'the Void',
    about: 'Kills whoever steps in, except the boss.',
  },
  '=': { glyph: '=', colour: 'yellow', background: 'yellow', name: 'gate' },
  n: { glyph: 'n', colour: 'white', background: 'grey', name: 'graveyard' },
  h: { glyph: 'h', colour: 'orange', background: 'brown', name: 'hut' },
  m: { glyph: 'm', colour: 'green', background: 'green', name: 'bush' },
};

export const OPEN_GATE: Tile = { glyph: '=', colour: 'green', background: 'green' };
export const PLAYER_ICON: Tile = { glyph: '@', colour: 'white' };
export const TRAVELLER_ICON: Tile = { glyph: 'ඞ', ascii: 'T', colour: 'pink' };

export const DIRT_COLOURS: Readonly<Record<MapId, Colour>> = {
  village: 'brown',
  burialGround: 'shadow',
  woods: 'moss',
  bossRoom: 'moss',
};

export const WEATHER_LOOKS: Readonly<Record<Weather, { name: string; colour: Colour }>> = {
  sunny: { name: 'Sunny', colour: 'yellow' },
  rainy: { name: 'Rainy', colour: 'cyan' },
  calm: { name: 'Calm', colour: 'text' },
};

const ENEMY_COLOURS: Readonly<Record<EnemyKind, Colour>> = {
  undead: 'green',
  soldier: 'orange',
  keeper: 'orange',
  wolf: 'red',
  boss: 'pink',
};

const ITEM_COLOURS: Readonly<Record<ItemKind, Colour>> = {
  broadsword: 'cyan',
  knife: 'cyan',
  hammer: 'cyan',
  vial: 'pink',
  flask: 'cyan',
  bloodberry: 'red',
  key: 'yellow',
  runes: 'yellow',
};

export function enemyIcon(kind: EnemyKind): Tile {
  return { glyph: ENEMIES[kind].glyph, colour: ENEMY_COLOURS[kind] };
}

export function itemIcon(item: ItemKind): Tile {
  return { glyph: ITEMS[item].glyph, colour: ITEM_COLOURS[item] };
}
