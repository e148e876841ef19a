import type { EnemyKind, ItemKind, Weather } from '../state.ts';

/** A figure that the boss's weather changes. */
export type ByWeather = { readonly calm: number } & Partial<Readonly<Record<Weather, number>>>;

export interface EnemyType {
  readonly name: string;
  /** Goes without "the" in a sentence. */
  readonly isProperName?: boolean;
  readonly glyph: string;
  readonly verb: string;
  readonly hp: number;
  readonly damage: ByWeather;
  readonly hitPercent: number;
  readonly spawnPercent?: ByWeather;
  readonly healing?: ByWeather;
  readonly follows?: boolean;
  readonly survivesVoid?: boolean;
  readonly runes: number;
  readonly dropPercents: Partial<Readonly<Record<ItemKind, number>>>;
}

export const ENEMIES: Readonly<Record<EnemyKind, EnemyType>> = {
  undead: {
    name: 'Wandering Undead',
    glyph: 't',
    verb: 'claws',
    hp: 100,
    damage: { calm: 30 },
    hitPercent: 50,
    spawnPercent: { calm: 25 },
    runes: 50,
    dropPercents: { key: 25, vial: 20 },
  },
  soldier: {
    name: 'Hollow Soldier',
    glyph: '&',
    verb: 'hacks',
    hp: 200,
    damage: { calm: 50 },
    hitPercent: 50,
    spawnPercent: { calm: 10 },
    runes: 100,
    dropPercents: { vial: 20, flask: 30 },
  },
  keeper: {
    name: 'Forest Keeper',
    glyph: '8',
    verb: 'strikes',
    hp: 125,
    damage: { calm: 25 },
    hitPercent: 75,
    spawnPercent: { calm: 15, sunny: 30 },
    healing: { calm: 0, rainy: 10 },
    follows: true,
    runes: 50,
    dropPercents: { vial: 20 },
  },
  wolf: {
    name: 'Red Wolf',
    glyph: 'r',
    verb: 'bites',
    hp: 25,
    damage: { calm: 15, sunny: 45 },
    hitPercent: 80,
    spawnPercent: { calm: 30, rainy: 45 },
    follows: true,
    runes: 25,
    dropPercents: { vial: 10 },
  },
  boss: {
    name: 'Abxervyer',
    isProperName: true,
    glyph: 'Y',
    verb: 'crushes',
    hp: 2000,
    damage: { calm: 80 },
    hitPercent: 25,
    follows: true,
    survivesVoid: true,
    runes: 5000,
    dropPercents: {},
  },
};

export const WEATHER_TURNS = 3;
