// Speeds are sub-pixels a tick. Of a pair, `fierce` holds once the boss is down to half its HP.
import { PIXEL, TILE } from '../state/space.ts';

export interface ByTemper {
  readonly calm: number;
  readonly fierce: number;
}

export const SLIME_KNIGHT = {
  restTicks: { calm: 48, fierce: 34 },
  /** It walks only from further off than it can go, since a walk has no warning. */
  walk: { ticks: 24, ticksPerPixel: 4, clearance: 9 * PIXEL },
  dash: { braceTicks: 22, ticks: 24, speed: { calm: 22, fierce: 28 } },
  leap: { crouchTicks: 20, jumpSpeed: 42, fastestAcross: 30 },
  waveSpeed: 12,
  burrow: { digTicks: 18, tunnelTicks: [20, 35], riseTicks: 28, eruptSpeed: 27 },
} as const;

export const FROG_WIZARD = {
  conjureTicks: 36,
  throwTicks: 20,
  restTicks: { calm: 60, fierce: 45 },
  shieldTicks: 36,
  fadeTicks: 18,
  appearTicks: 16,
  /** The columns that it teleports to, never the one that it is nearest. */
  haunts: [6, 13, 20, 27, 34],
} as const;

export const SPELLS = {
  rain: { y: 4 * TILE + PIXEL, rows: { calm: 1, fierce: 2 }, gapColumns: 8, speed: 12 },
  halo: { height: 14 * PIXEL, bullets: { calm: 11, fierce: 19 }, spacing: 2 * PIXEL, speed: 14 },
  fences: { fences: { calm: 3, fierce: 4 }, bulletsHigh: 4, ticksApart: 32, speed: 14 },
} as const;

export const BAD_BAT = {
  restTicks: { calm: 50, fierce: 36 },
  shriekTicks: 20,
  bounce: { ticks: 90, across: { calm: 13, fierce: 16 }, upOrDown: 12 },
  dash: { braceTicks: 22, ticks: 22, speed: { calm: 24, fierce: 30 } },
  sinkSpeed: 16,
  split: { ticks: 18, doubles: { calm: 2, fierce: 3 }, spacing: 8 * PIXEL },
  blast: { swellTicks: 36, radius: 8 * PIXEL },
} as const;

export const BAT_DOUBLE = {
  shriekTicks: 14,
  bounce: { ticks: 70, across: 9, upOrDown: [7, 10, 13] },
  blast: { swellTicks: 30, radius: 4 * PIXEL },
} as const;

/** The reach and strength of its abilities are the knight's own. */
export const MEOW_KNIGHT = {
  restTicks: { calm: 32, fierce: 22 },
  guardTicks: 10,
  run: { ticks: 50, speed: 10 },
  windUpTicks: 16,
  braceTicks: 20,
  throwTicks: 8,
  fireballSpeed: 18,
  chantTicks: { fireball: 20, quake: 36, ward: 12, mend: 45, summon: 24 },
  wardTicks: 45,
  spring: { crouchTicks: 12, firstJumpTicks: 9, jumpSpeed: 30, fastestAcross: 20 },
  summon: { ticks: 12, minions: { calm: 1, fierce: 2 }, spacing: 7 * PIXEL },
} as const;
