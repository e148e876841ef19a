import type { BossKind, EnemyKind } from '../state/foes.ts';
import type { AbilityId } from '../state/knight.ts';

export const TUTORIAL_FLOOR = 0;
export const TOP_FLOOR = 13;
export const MINI_BOSS_FLOORS: readonly number[] = [4, 8, 12];

/** The first floor has enemies. No trap floor follows another, and no third enemy floor two. */
export const TRAP_FLOOR_PERCENT = 50;

export const CARDS_OFFERED = 3;

/** For passing a floor. */
export const FLOOR_GOLD = { base: 20, perFloor: 5, boss: 50 } as const;

/** The lowest floor on which each is met. */
export const GROUND_ENEMIES: readonly (readonly [kind: EnemyKind, floor: number])[] = [
  ['blue-slime', 0],
  ['green-frog', 1],
  ['blue-frog', 2],
  ['orange-slime', 3],
];

/** A room holds this many enemies if it has the places, and one more every few floors. */
export const CROWD = { least: 3, floorsPerExtra: 3 } as const;

export const PRACTICE: Readonly<
  Record<BossKind, { floor: number; abilities: readonly AbilityId[] }>
> = {
  'slime-knight': { floor: 4, abilities: ['fireball'] },
  'frog-wizard': { floor: 4, abilities: ['dash'] },
  'bad-bat': { floor: 4, abilities: ['quake'] },
  'meow-knight': { floor: TOP_FLOOR, abilities: ['fireball', 'ward', 'fury'] },
};

export const FLOOR_CHANCES = [['trap-floor', TRAP_FLOOR_PERCENT]] as const;
