import type { BossKind, EnemyKind, LairKind, SizeId, ThemeId } from '../state/kinds.ts';
import type { Rarity } from './item-rows.ts';
import type { TerrainKind } from './terrain.ts';

export interface Size {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly rivers: number;
  /** The next three are the most that a world has. A cramped island may fit fewer. */
  readonly lairs: number;
  readonly ruins: number;
  readonly bands: number;
}

export const SIZES: Readonly<Record<SizeId, Size>> = {
  small: { name: 'Small', width: 80, height: 48, rivers: 2, lairs: 4, ruins: 2, bands: 7 },
  medium: { name: 'Medium', width: 112, height: 64, rivers: 4, lairs: 7, ruins: 4, bands: 14 },
  large: { name: 'Large', width: 160, height: 96, rivers: 7, lairs: 14, ruins: 9, bands: 32 },
};

export interface Theme {
  readonly id: ThemeId;
  readonly text: string;
  /** A world's name is one of each. */
  readonly names: readonly [readonly string[], readonly string[]];
  readonly towns: readonly string[];
  readonly ground: TerrainKind;
  readonly lake: TerrainKind;
  readonly shore: TerrainKind;
  readonly river: TerrainKind;
  readonly crossing: TerrainKind;
  /** The percentage of the land that is wooded, and that is mountain. */
  readonly woodsPercent: number;
  readonly mountainPercent: number;
  readonly hpPercent: number;
  readonly damagePercent: number;
  readonly goldPercent: number;
  readonly boss: BossKind;
  /** Those who wait in the open, and the guards of each kind of lair. */
  readonly bands: readonly (readonly EnemyKind[])[];
  readonly guards: Readonly<Record<LairKind, readonly EnemyKind[]>>;
  /** Hoards and the shop draw from these, each as likely. */
  readonly rarities: readonly Rarity[];
}

/** The worlds, in the order that they are played. */
// biome-ignore format: a table reads best with related fields on a line
export const THEMES: readonly Theme[] = [
  {
    id: 'green', text: 'An island of meadows, woods and marsh.',
    names: [['Alder', 'Briar', 'Fern', 'Heather', 'Willow'], ['march', 'mere', 'vale', 'wold']],
    towns: ['Applegarth', 'Millbrook', 'Oakhollow', 'Thistledown'],
    ground: 'grass', lake: 'water', shore: 'marsh', river: 'water', crossing: 'ford', woodsPercent: 34, mountainPercent: 6,
    hpPercent: 100, damagePercent: 100, goldPercent: 100, boss: 'briarKing',
    bands: [['wolf', 'wolf'], ['bandit'], ['bandit', 'archer'], ['spider'], ['slime'], ['lurker']],
    guards: {
      camp: ['bandit', 'archer', 'shaman'], den: ['spider', 'spider', 'wolf'], cave: ['ogre', 'slime'],
      keep: ['lancer', 'bandit', 'archer'], barrow: ['skeleton', 'skeleton', 'wisp'],
    },
    rarities: ['common', 'uncommon', 'uncommon', 'uncommon', 'rare'],
  },
  {
    id: 'frost', text: 'Snowfields, pines and frozen lakes under high peaks.',
    names: [['Frost', 'Hoar', 'Rime', 'Sleet', 'Winter'], ['fell', 'holm', 'reach', 'skerry']],
    towns: ['Coldharbour', 'Hearthstead', 'Lastlight', 'Pinewatch'],
    ground: 'snow', lake: 'ice', shore: 'ice', river: 'water', crossing: 'ford', woodsPercent: 24, mountainPercent: 13,
    hpPercent: 170, damagePercent: 150, goldPercent: 125, boss: 'winterQueen',
    bands: [['wolf', 'wolf', 'wolf'], ['troll'], ['witch', 'wolf'], ['wisp', 'wisp'], ['lancer', 'archer'], ['lurker', 'lurker']],
    guards: {
      camp: ['lancer', 'bandit', 'archer', 'shaman'], den: ['witch', 'wolf', 'wolf', 'spider'], cave: ['troll', 'ogre', 'shaman'],
      keep: ['knight', 'archer', 'witch'], barrow: ['necromancer', 'skeleton', 'wisp'],
    },
    rarities: ['common', 'uncommon', 'uncommon', 'rare', 'rare'],
  },
  {
    id: 'ash', text: 'A burnt land, cut by rivers of lava.',
    names: [['Ash', 'Cinder', 'Ember', 'Pyre', 'Slag'], ['barrens', 'fall', 'scar', 'waste']],
    towns: ['Deepwell', 'Forgegate', 'Kilnrest', 'Sootwall'],
    ground: 'ash', lake: 'lava', shore: 'rubble', river: 'lava', crossing: 'rubble', woodsPercent: 10, mountainPercent: 11,
    hpPercent: 270, damagePercent: 220, goldPercent: 150, boss: 'ashTyrant',
    bands: [['imp', 'imp'], ['knight', 'shaman'], ['ogre', 'imp'], ['necromancer', 'skeleton'], ['slime', 'spider'], ['lancer', 'wisp']],
    guards: {
      camp: ['lancer', 'lancer', 'archer', 'shaman'], den: ['imp', 'imp', 'spider', 'slime'], cave: ['troll', 'ogre', 'imp', 'witch'],
      keep: ['knight', 'knight', 'archer', 'wisp'], barrow: ['necromancer', 'knight', 'skeleton', 'skeleton'],
    },
    rarities: ['uncommon', 'uncommon', 'rare', 'rare', 'legendary'],
  },
];

export function themeAt(depth: number): Theme {
  const theme = THEMES[depth - 1];
  if (!theme) {
    throw new Error(`There is no world ${depth}`);
  }
  return theme;
}
