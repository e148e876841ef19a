import type { Colour, Tile, Weather } from '@runelog/core';
import { SHOT_IMAGES, STATUS_IMAGES } from '../content/sprites/marks.ts';
import type { LevelId, MobKind, Projectile, StatusId, TowerKind } from '../state.ts';

export const TOWER_COLOURS: Readonly<Record<TowerKind, Colour>> = {
  gun: 'white',
  mine: 'red',
  income: 'yellow',
  wall: 'sand',
  slow: 'cyan',
  fire: 'orange',
  pierce: 'green',
  stun: 'pink',
};

export const MOB_COLOURS: Readonly<Record<MobKind, Colour>> = {
  snowling: 'white',
  hare: 'pink',
  floe: 'cyan',
  shard: 'cyan',
  yeti: 'red',
  scarab: 'blue',
  jackal: 'sand',
  scorpion: 'red',
  cactus: 'green',
  sphinx: 'yellow',
  imp: 'red',
  wisp: 'cyan',
  magma: 'orange',
  ember: 'yellow',
  golem: 'purple',
  dragon: 'green',
};

export const SHOT_LOOKS: Readonly<Record<Projectile, Tile>> = {
  bullet: { glyph: '•', ascii: '-', colour: 'white', image: SHOT_IMAGES.bullet },
  blast: { glyph: '#', colour: 'red', image: SHOT_IMAGES.blast },
  frost: { glyph: '*', colour: 'cyan', image: SHOT_IMAGES.frost },
  flame: { glyph: '≈', ascii: '~', colour: 'orange', image: SHOT_IMAGES.flame },
  spike: { glyph: '►', ascii: '>', colour: 'green', image: SHOT_IMAGES.spike },
  shock: { glyph: 'Z', colour: 'pink', image: SHOT_IMAGES.shock },
  snowball: { glyph: 'o', colour: 'white', image: SHOT_IMAGES.snowball },
  icicle: { glyph: '<', colour: 'cyan', image: SHOT_IMAGES.icicle },
  sand: { glyph: '%', colour: 'sand', image: SHOT_IMAGES.sand },
  needle: { glyph: '«', ascii: '{', colour: 'green', image: SHOT_IMAGES.needle },
  spark: { glyph: '+', colour: 'yellow', image: SHOT_IMAGES.spark },
  rock: { glyph: '@', colour: 'text', image: SHOT_IMAGES.rock },
};

export const STATUS_LOOKS: Readonly<Record<StatusId, Tile & { readonly adjective: string }>> = {
  slow: { glyph: '*', colour: 'blue', adjective: 'slowed', image: STATUS_IMAGES.slow },
  stun: { glyph: 'z', colour: 'pink', adjective: 'stunned', image: STATUS_IMAGES.stun },
  burn: { glyph: '^', colour: 'orange', adjective: 'burning', image: STATUS_IMAGES.burn },
};

export interface Theme {
  readonly colour: Colour;
  readonly ground: Colour;
  /** The ground within range of the tower at the cursor. */
  readonly inRange: Colour;
  /** Strewn between the lanes. */
  readonly scenery: string;
  readonly weather: Weather;
}

export const THEMES: Readonly<Record<LevelId, Theme>> = {
  ice: { colour: 'blue', ground: 'blue', inRange: 'cyan', scenery: "'`.", weather: 'snow' },
  desert: { colour: 'sand', ground: 'orange', inRange: 'green', scenery: '~_,', weather: 'sand' },
  lava: { colour: 'red', ground: 'red', inRange: 'purple', scenery: '"~,', weather: 'embers' },
};

type HealthColour = 'green' | 'yellow' | 'red';

/** Made once for each colour, so that a canvas meets the same images again. */
export function byHealthColour<Look>(make: (colour: Colour) => Look): Record<HealthColour, Look> {
  return { green: make('green'), yellow: make('yellow'), red: make('red') };
}

export function healthColour(hp: number, maxHp: number): HealthColour {
  if (hp * 4 <= maxHp) {
    return 'red';
  }
  return hp * 2 <= maxHp ? 'yellow' : 'green';
}
