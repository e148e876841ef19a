import { PIXEL } from '../state/space.ts';

/** How the knight handles, before upgrades, curses and abilities. Speeds are per tick. */
export const KNIGHT = {
  hp: 100,
  mp: 50,
  /** One MP comes back this often. */
  mpTicks: 15,
  runSpeed: 12,
  /** How much its speed can change in a tick. */
  grip: { ground: 6, air: 4, ice: 1 },
  /** On ice it is quicker to start than to stop: with no direction held it slows every so often. */
  iceDragTicks: 2,
  stickyPercent: 35,
  /** Rises 12 pixels, or 10 under the curse of weight. */
  jumpSpeed: 35,
  /** Added to gravity while it rises with the jump button let go. */
  shortHopGravity: 5,
  coyoteTicks: 4,
  /** A press that comes this much too early still counts. */
  bufferTicks: 4,
  roll: { ticks: 12, speed: 20, restTicks: 9 },
  slash: { ticks: 9, cuttingTicks: 4, damage: 10, reach: 6 * PIXEL, overhead: 2 * PIXEL },
  reel: { ticks: 7, vx: 14, vy: -16 },
  invincibleTicks: 45,
  fallenTicks: 45,
} as const;
