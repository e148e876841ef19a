import type { Art, Colour, Tile } from '@runelog/core';
import { trimmedIn } from '../../shared/presentation/art.ts';
import { ENEMY_ART } from '../content/sprites/enemies.ts';
import { HERO_ART } from '../content/sprites/heroes.ts';
import { FIST, RACKED_ART } from '../content/sprites/weapons.ts';
import { WEAPONS, type WeaponType } from '../content/weapons.ts';
import { isHero } from '../queries.ts';
import type { Arms, ClassId, EnemyKind, Fighter, StatusId } from '../state.ts';

export const POINTERS = {
  down: { glyph: '▼', ascii: 'v', colour: 'yellow' },
  left: { glyph: '◄', ascii: '<', colour: 'yellow' },
  right: { glyph: '►', ascii: '>', colour: 'yellow' },
} as const satisfies Record<string, Tile>;

export const HERO_ICON: Tile = { glyph: '@', colour: 'cyan' };
export const ENEMY_ICON: Tile = { glyph: 'x', colour: 'red' };

export const STATUS_LOOKS: Readonly<Record<StatusId, { tag: string; colour: Colour }>> = {
  poison: { tag: 'Psn', colour: 'green' },
  burn: { tag: 'Brn', colour: 'orange' },
  paralysis: { tag: 'Par', colour: 'yellow' },
};

export const TYPE_GLYPHS: Readonly<Record<WeaponType, string>> = {
  knife: '-',
  sword: '/',
  axe: 'P',
  bow: ')',
  staff: '!',
};

/** The others are plain steel. */
const WEAPON_COLOURS: Partial<Record<Arms, Colour>> = {
  hands: 'sand',
  kris: 'moss',
  stiletto: 'pink',
  claymore: 'blue',
  moonblade: 'cyan',
  flamberge: 'orange',
  greataxe: 'red',
  tomahawk: 'green',
  earthsplit: 'yellow',
  shortbow: 'sand',
  arbalest: 'orange',
  stormbow: 'cyan',
  wand: 'pink',
  crook: 'green',
  sceptre: 'red',
  runestaff: 'purple',
  willow: 'moss',
  starstaff: 'yellow',
};

export const ABOUT: Readonly<Record<EnemyKind | ClassId, string>> = {
  bat: 'Frail, and very quick.',
  goblin: 'A common brigand.',
  wolf: 'Bites hard and often.',
  spider: 'Its venom ignores defence.',
  imp: 'Dangerous, and easy to kill.',
  crab: 'Light blows glance off its shell.',
  ghoul: 'Its touch steals turns.',
  ogre: 'Slow, with a crushing club. Worth paralysing.',
  golem: 'Only spells and the heaviest weapons mark it.',
  dragon: 'Quick, strong and alone. Every turn that it loses counts.',
  knight: 'The best defence, and a weapon for every foe.',
  engineer: 'The most HP, and the heaviest weapons.',
  thief: 'The quickest weapons, and a bow for armour.',
  'black-mage': 'Spells that go through any armour.',
  'white-mage': 'Heals, and steals turns from the strong.',
};

export function colourOf(arms: Arms): Colour {
  return WEAPON_COLOURS[arms] ?? 'text';
}

export function armsIcon(arms: Arms): Tile {
  const { type } = WEAPONS[arms];
  return { glyph: type ? TYPE_GLYPHS[type] : 'm', colour: colourOf(arms) };
}

export function rackedArt(arms: Arms): Art {
  const { type } = WEAPONS[arms];
  return type ? trimmedIn(RACKED_ART[type], colourOf(arms)) : FIST;
}

export function artOf(fighter: Fighter): Art {
  return isHero(fighter) ? HERO_ART[fighter.class] : ENEMY_ART[fighter.kind];
}
