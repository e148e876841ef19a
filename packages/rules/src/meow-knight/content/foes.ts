import type { FoeKind } from '../state/foes.ts';
import { PIXEL } from '../state/space.ts';

export interface FoeRow {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly hp: number;
  readonly damage: number;
  /** What each floor above the fourth adds to its HP, as a percentage of `hp`. */
  readonly hpPercentPerFloor?: number;
  /** What a blow makes it do. Without this it carries on as it was. */
  readonly whenHit?: 'reel' | 'roll';
  /** It dodges skills and shields against slashes. */
  readonly guards?: boolean;
  readonly hasFury?: boolean;
  readonly flies?: boolean;
  /** When it dies, so does every other foe. */
  readonly isBoss?: boolean;
}

function size(width: number, height: number): Pick<FoeRow, 'width' | 'height'> {
  return { width: width * PIXEL, height: height * PIXEL };
}

const ENEMY = { whenHit: 'reel', hpPercentPerFloor: 3 } as const;
const MINI_BOSS = { isBoss: true, hpPercentPerFloor: 6 } as const;

export const FOES: Readonly<Record<FoeKind, FoeRow>> = {
  'blue-slime': { name: 'Blue Slime', ...size(4, 3), hp: 20, damage: 10, ...ENEMY },
  'orange-slime': { name: 'Orange Slime', ...size(4, 3), hp: 10, damage: 12, whenHit: 'reel' },
  'green-frog': {
    name: 'Green Frog',
    ...size(5, 4),
    hp: 20,
    damage: 10,
    ...ENEMY,
    whenHit: 'roll',
  },
  'blue-frog': { name: 'Blue Frog', ...size(5, 4), hp: 30, damage: 12, ...ENEMY },
  'one-eye-bat': {
    name: 'One-Eye Bat',
    ...size(4, 3),
    hp: 10,
    damage: 8,
    whenHit: 'reel',
    flies: true,
  },
  'slime-knight': { name: 'Slime Knight', ...size(8, 7), hp: 560, damage: 16, ...MINI_BOSS },
  'frog-wizard': { name: 'Frog Wizard', ...size(6, 8), hp: 480, damage: 12, ...MINI_BOSS },
  'bad-bat': { name: 'Bad Bat', ...size(10, 6), hp: 460, damage: 14, ...MINI_BOSS, flies: true },
  'bat-double': { name: 'Bat Double', ...size(6, 4), hp: 10, damage: 10, flies: true },
  'meow-knight': {
    name: 'Meow Knight',
    ...size(3, 5),
    hp: 1200,
    damage: 16,
    isBoss: true,
    guards: true,
    hasFury: true,
  },
};

/** What each floor above the fourth adds to every foe's damage. */
export const DAMAGE_PERCENT_PER_FLOOR = 5;

export const ARRIVING_TICKS = 20;
export const DYING_TICKS = { enemy: 12, boss: 40 } as const;

/** How a blow throws a small foe back. */
export const RECOILS = { reel: { ticks: 8, speed: 5 }, roll: { ticks: 14, speed: 12 } } as const;

/** Small foes whose middles are closer than this edge apart. */
export const JOSTLE = { distance: 3 * PIXEL, speed: 4 } as const;

export const GUARD = { dodgePercent: 70, parryPercent: 50, parryTicks: 18, rollTicks: 12 } as const;

export const FOE_CHANCES: readonly (readonly [label: string, percent: number])[] = [
  ['dodge', GUARD.dodgePercent],
  ['parry', GUARD.parryPercent],
];
