// The climb, and the hall between climbs.
import * as v from 'valibot';
import { count } from '../../shared/numbers.ts';
import { box } from './body.ts';

export const CURSE_IDS = ['frail', 'blunt', 'drained', 'sluggish', 'heavy', 'poor'] as const;
export const UPGRADE_IDS = ['vigour', 'sword', 'spirit', 'armour'] as const;
/** What a slot of the inventory can hold. */
export const ITEM_IDS = ['fish', 'feast', 'milk', 'bomb'] as const;
export const WARE_IDS = [...UPGRADE_IDS, ...ITEM_IDS, 'slot'] as const;

export type CurseId = (typeof CURSE_IDS)[number];
export type UpgradeId = (typeof UPGRADE_IDS)[number];
export type ItemId = (typeof ITEM_IDS)[number];
export type WareId = (typeof WARE_IDS)[number];

export const roomSchema = v.strictObject({
  name: v.string(),
  /** What opens the exit: the death of every foe, or the key. */
  goal: v.picklist(['enemies', 'key', 'boss']),
  rows: v.array(v.string()),
  exit: v.strictObject(box),
  isOpen: v.boolean(),
  enteredAt: count,
});

export type Room = v.InferOutput<typeof roomSchema>;

/** The room of the hall, which has no tiles. */
export function noRoom(): Room {
  const exit = { x: 0, y: 0, width: 1, height: 1 };
  return { name: '', goal: 'enemies', rows: [], exit, isOpen: false, enteredAt: 0 };
}
