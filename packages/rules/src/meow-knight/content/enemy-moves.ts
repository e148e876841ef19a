// Speeds are sub-pixels a tick. A range is measured between middles, across and up or down.
import { PIXEL } from '../state/space.ts';

export const BLUE_SLIME = { walkTicks: [48, 72, 96], idleTicks: 20, ticksPerPixel: 4 } as const;

export const ORANGE_SLIME = {
  range: { across: 44 * PIXEL, upOrDown: 40 * PIXEL },
  restTicks: 45,
  burrow: { digTicks: 14, tunnelTicks: [18, 28, 38], riseTicks: 24, eruptSpeed: 24 },
} as const;

export const GREEN_FROG = {
  range: { across: 40 * PIXEL, upOrDown: 20 * PIXEL },
  aimTicks: 20,
  spitTicks: 6,
  restTicks: 45,
  bulletSpeed: 10,
} as const;

export const BLUE_FROG = {
  range: { across: 24 * PIXEL, upOrDown: 12 * PIXEL },
  crouchTicks: 16,
  restTicks: 28,
  /** It jumps no higher than the knight, so it lands nowhere that the knight cannot follow. */
  jumpSpeeds: [24, 33],
  fastestAcross: 14,
} as const;

export const ONE_EYE_BAT = {
  range: { across: 18 * PIXEL, upOrDown: 40 * PIXEL },
  shriekTicks: 16,
  flyTicks: 60,
  restTicks: 24,
  speed: 8,
  /** It keeps this far to one side until it is level with the knight, where a sword can meet it. */
  standOff: 11 * PIXEL,
} as const;
