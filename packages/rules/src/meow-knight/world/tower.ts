// The climb, and the hall between climbs: their part of the state, events, and what they change.
import * as v from 'valibot';
import type { Evolutions, Of } from '../../shared/events.ts';
import { count } from '../../shared/numbers.ts';
import type { State } from '../state.ts';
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

export type TowerEvent = Of<'exitOpened'>;

export const TOWER_EVOLUTIONS: Evolutions<State, TowerEvent> = {
  exitOpened({ room }) {
    room.isOpen = true;
  },
};
