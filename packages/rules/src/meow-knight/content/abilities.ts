import { PIXEL } from '../state/space.ts';

/** An ability with a `cost`, in MP, is active: it takes one of the skill buttons. */
export const ABILITIES = {
  fireball: { cost: 12, damagePercent: 200, speed: 28 },
  dash: { cost: 10, damagePercent: 150, ticks: 7, speed: 48 },
  quake: { cost: 18, damagePercent: 200, radius: 11 * PIXEL },
  ward: { cost: 20, ticks: 75 },
  mend: { cost: 40, hp: 20 },
  spring: { airJumps: 1 },
  reach: { extraReach: 3 * PIXEL },
  fury: { damagePercent: 140 },
  leech: { hp: 3 },
  thorns: { damagePercent: 120 },
} as const;
