import type { Colour, Tile } from '@runelog/core';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { ACTOR_IMAGES } from '../content/sprites/actors.ts';
import { GROUND_IMAGES } from '../content/sprites/ground.ts';
import { ITEM_IMAGES } from '../content/sprites/items.ts';
import { LANDMARK_IMAGES } from '../content/sprites/landmarks.ts';
import type { EnemyKind, Ground, ItemKind, MapId, Weather } from '../state.ts';

export interface GroundLook extends Tile {
  readonly name: string;
  readonly about?: string;
}

const { stones, floor, wallFace, water, abyss } = GROUND_IMAGES;
const { lockedGate, openGate, graveyard, hut, bush } = LANDMARK_IMAGES;
const { player, fallen, traveller } = ACTOR_IMAGES;

export const GROUND_LOOKS: Readonly<Record<Ground, GroundLook>> = {
  '.': { glyph: '.', colour: 'shadow', image: stones, name: 'dirt' },
  _: {
    glyph: '_',
    colour: 'brown',
    background: 'brown',
    image: floor,
    name: 'floor',
    about: 'Enemies cannot enter it, but they can strike across a doorway.',
  },
  '#': { glyph: '#', colour: 'sand', background: 'grey', image: wallFace, name: 'wall' },
  '~': {
    glyph: '~',
    colour: 'blue',
    background: 'blue',
    image: water,
    name: 'puddle',
    about: 'Stand in it and drink to regain HP and stamina.',
  },
  '+': {
    glyph: '+',
    colour: 'purple',
    background: 'purple',
    image: abyss,
    name: 'the Void',
    about: 'Kills whoever steps in, except the boss.',
  },
  '=': { glyph: '=', colour: 'yellow', background: 'yellow', image: lockedGate, name: 'gate' },
  n: { glyph: 'n', colour: 'white', background: 'grey', image: graveyard, name: 'graveyard' },
  h: { glyph: 'h', colour: 'orange', background: 'brown', image: hut, name: 'hut' },
  m: { glyph: 'm', colour: 'green', background: 'green', image: bush, name: 'bush' },
};

export const OPEN_GATE: Tile = {
  glyph: '=',
  colour: 'green',
  background: 'green',
  image: openGate,
};
export const PLAYER_ICON: Tile = { glyph: '@', colour: 'white', image: player };
export const FALLEN_ICON: Tile = { glyph: '@', colour: 'red', image: fallen };
export const TRAVELLER_ICON: Tile = { glyph: 'ඞ', ascii: 'T', colour: 'pink', image: traveller };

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
  return { glyph: ENEMIES[kind].glyph, colour: ENEMY_COLOURS[kind], image: ACTOR_IMAGES[kind] };
}

export function itemIcon(item: ItemKind): Tile {
  return { glyph: ITEMS[item].glyph, colour: ITEM_COLOURS[item], image: ITEM_IMAGES[item] };
}
