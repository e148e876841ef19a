import type { Colour, Tile } from '@runelog/core';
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
  bullet: { glyph: '•', ascii: '-', colour: 'white' },
  blast: { glyph: '#', colour: 'red' },
  frost: { glyph: '*', colour: 'cyan' },
  flame: { glyph: '≈', ascii: '~', colour: 'orange' },
  spike: { glyph: '►', ascii: '>', colour: 'green' },
  shock: { glyph: 'Z', colour: 'pink' },
  snowball: { glyph: 'o', colour: 'white' },
  icicle: { glyph: '<', colour: 'cyan' },
  sand: { glyph: '%', colour: 'sand' },
  needle: { glyph: '«', ascii: '{', colour: 'green' },
  spark: { glyph: '+', colour: 'yellow' },
  rock: { glyph: '@', colour: 'text' },
};

export const STATUS_LOOKS: Readonly<Record<StatusId, Tile & { readonly adjective: string }>> = {
  slow: { glyph: '*', colour: 'blue', adjective: 'slowed' },
  stun: { glyph: 'z', colour: 'pink', adjective: 'stunned' },
  burn: { glyph: '^', colour: 'orange', adjective: 'burning' },
};

export interface Theme {
  readonly colour: Colour;
  readonly ground: Colour;
  /** The ground within range of the tower at the cursor. */
  readonly inRange: Colour;
  /** Strewn between the lanes. */
  readonly scenery: string;
}

export const THEMES: Readonly<Record<LevelId, Theme>> = {
  ice: { colour: 'blue', ground: 'blue', inRange: 'cyan', scenery: "'`." },
  desert: { colour: 'sand', ground: 'orange', inRange: 'green', scenery: '~_,' },
  lava: { colour: 'red', ground: 'red', inRange: 'purple', scenery: '"~,' },
};

export function healthColour(hp: number, maxHp: number): Colour {
  if (hp * 4 <= maxHp) {
    return 'red';
  }
  return hp * 2 <= maxHp ? 'yellow' : 'green';
}
