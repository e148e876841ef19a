import type { MobKind } from '../state.ts';
import { DESERT_MOBS } from './mobs/desert.ts';
import { ICE_MOBS } from './mobs/ice.ts';
import { LAVA_MOBS } from './mobs/lava.ts';
import type { MobRow } from './mobs/row.ts';

export type { MobRow };

export const MOBS: Readonly<Record<MobKind, MobRow>> = {
  ...ICE_MOBS,
  ...DESERT_MOBS,
  ...LAVA_MOBS,
};
