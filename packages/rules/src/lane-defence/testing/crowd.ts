import { weaponFrom } from '../content/arms.ts';
import { MOBS } from '../content/mobs.ts';
import { LANE_NUMBERS, LANES } from '../state/field.ts';
import type { MobKind, State, TowerKind } from '../state.ts';
import { field, mob, tower } from './given.ts';

const KINDS: MobKind[] = ['imp', 'wisp', 'magma', 'golem', 'ember'];
const ROW: TowerKind[] = ['income', 'pierce', 'stun', 'gun', 'slow', 'gun', 'fire', 'wall'];
const UNDYING = { hp: 1_000_000_000, maxHp: 1_000_000_000 };

/**
 * Lava, with this many mobs walking and shooting into 48 towers. Nothing can die, so the load
 * holds. Each mob shoots, so the shots grow with the mobs.
 */
export function crowded(mobs: number): State {
  const towers = LANE_NUMBERS.flatMap((lane) =>
    ROW.map((kind, place) => tower(kind, place + 1, lane, UNDYING)),
  );
  const crowd = Array.from({ length: mobs }, (_, index) => {
    const kind = KINDS[index % KINDS.length] as MobKind;
    const { speed, arms } = MOBS[kind];
    const x = 950 + Math.floor((index * 500) / mobs);
    const body = { speed, pace: speed, weapon: weaponFrom(arms), readyAt: index % 25, ...UNDYING };
    return mob(kind, x, (index % LANES) + 1, { subject: index * 10, ...body });
  });
  return field([...towers, ...crowd], { level: 'lava', wave: 14, waves: 15 });
}
