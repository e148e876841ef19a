import type { Projectile, StatusId } from '../state.ts';

export interface ProjectileRow {
  readonly name: string;
  /** In the units of a position, each tick. */
  readonly speed: number;
  /** The most mobs that it hurts. The default is 1. */
  readonly victims?: number;
  /** It bursts, and finds its other victims this far behind the first. Otherwise it flies on. */
  readonly burst?: number;
  readonly inflicts?: StatusId;
  /** It can be dodged and deflected. */
  readonly light?: boolean;
}

export const STATUS_TICKS = 50;
export const SLOWED_PERCENT = 50;

/** How far back a deflected shot flies. */
export const DEFLECTED_TILES = 5;

/** Of the hit that lit it, each second. */
export const BURN_PERCENT = 50;

export const PROJECTILES: Readonly<Record<Projectile, ProjectileRow>> = {
  bullet: { name: 'bullet', speed: 60, light: true },
  blast: { name: 'blast', speed: 1, victims: 8 },
  frost: { name: 'frost', speed: 50, victims: 3, burst: 150, inflicts: 'slow' },
  flame: { name: 'flame', speed: 40, victims: 3, burst: 150, inflicts: 'burn' },
  spike: { name: 'spike', speed: 120, victims: 5 },
  shock: { name: 'shock', speed: 150, inflicts: 'stun' },

  snowball: { name: 'snowball', speed: 30 },
  icicle: { name: 'icicle', speed: 50 },
  sand: { name: 'sand', speed: 30 },
  needle: { name: 'needle', speed: 50 },
  spark: { name: 'spark', speed: 40 },
  rock: { name: 'rock', speed: 30 },
};
