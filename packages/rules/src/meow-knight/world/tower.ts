// The climb, and the hall between climbs: their part of the state, events, and what they change.
import * as v from 'valibot';
import { type Evolutions, type Of, unchanged } from '../../shared/events.ts';
import { count } from '../../shared/numbers.ts';
import type { Box, Facing } from '../space.ts';
import type { State } from '../state.ts';
import { box } from './body.ts';
import type { BossKind } from './foes.ts';
import { type AbilityId, freshKnight } from './knight.ts';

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

interface Arrival extends Pick<Room, 'name' | 'goal'> {
  readonly floor: number;
  readonly rows: readonly string[];
  readonly exit: Box;
  /** Where the knight stands, and which way it looks. */
  readonly x: number;
  readonly y: number;
  readonly facing: Facing;
}

/** Slots count from 1. */
export type TowerEvent =
  | Of<'hallReached'>
  | Of<'knightRested', { maxHp: number; maxMp: number }>
  | Of<'practiceBegan', { boss: BossKind }>
  | Of<'towerEntered', { fee: number; paid: number }>
  | Of<'roomEntered', Arrival>
  | Of<'exitOpened'>
  | Of<'floorPassed', { floor: number }>
  | Of<'goldGained', { amount: number; cause: 'purse' | 'floor' | 'chest' | 'box' }>
  | Of<'cardsOffered', { cards: readonly AbilityId[] }>
  | Of<'abilityLearnt', { ability: AbilityId }>
  | Of<'defeated', { floor: number }>
  | Of<'cursed', { curse: CurseId }>
  | Of<'curseCured', { curse: CurseId; price: number }>
  | Of<'upgradeBought', { upgrade: UpgradeId; level: number; price: number }>
  | Of<'slotBought', { price: number }>
  | Of<'itemBought', { item: ItemId; slot: number; price: number }>
  | Of<'itemFound', { item: ItemId; slot: number }>
  | Of<'itemUsed', { item: ItemId; slot: number }>
  | Of<'won'>
  | Of<'lost'>;

function emptyRoom(state: State): void {
  Object.assign(state, { foes: [], things: [], shots: [], blasts: [], crumbling: [], cards: [] });
}

/** The knight keeps its held buttons, or one held through the door would count as a new press. */
function arrive(state: State, { floor, name, goal, rows, exit, x, y, facing }: Arrival): void {
  const { hp, maxHp, mp, maxMp, abilities, held } = state.knight;
  emptyRoom(state);
  state.phase = 'room';
  state.floor = floor;
  state.room = { name, goal, rows: [...rows], exit, isOpen: false, enteredAt: state.tick };
  state.knight = { ...freshKnight(maxHp, maxMp), hp, mp, abilities, held, x, y, facing };
  state.visited.push(name);
  state.totals.highestFloor = Math.max(state.totals.highestFloor, floor);
}

export const TOWER_EVOLUTIONS: Evolutions<State, TowerEvent> = {
  hallReached(state) {
    emptyRoom(state);
    Object.assign(state, { phase: 'hall', floor: 0, room: noRoom(), visited: [] });
  },
  knightRested(state, { maxHp, maxMp }) {
    state.knight = freshKnight(maxHp, maxMp);
  },
  practiceBegan(state) {
    state.isPractice = true;
  },
  towerEntered(state, { paid }) {
    state.gold -= paid;
    state.totals.entries += 1;
  },
  roomEntered: arrive,
  exitOpened({ room }) {
    room.isOpen = true;
  },
  floorPassed: unchanged,
  goldGained(state, { amount, cause }) {
    state.gold += amount;
    state.totals.goldEarned += cause === 'purse' ? 0 : amount;
  },
  cardsOffered(state, { cards }) {
    state.phase = 'cards';
    state.cards = [...cards];
    state.knight.held = [];
  },
  abilityLearnt({ knight }, { ability }) {
    knight.abilities.push(ability);
  },
  defeated(state) {
    state.defeats += 1;
  },
  cursed({ curses }, { curse }) {
    curses.push(curse);
  },
  curseCured(state, { curse, price }) {
    state.gold -= price;
    state.curses = state.curses.filter((each) => each !== curse);
  },
  upgradeBought(state, { upgrade, level, price }) {
    state.gold -= price;
    state.upgrades[upgrade] = level;
  },
  slotBought(state, { price }) {
    state.gold -= price;
    state.slots.push('empty');
  },
  itemBought(state, { item, slot, price }) {
    state.gold -= price;
    state.slots[slot - 1] = item;
  },
  itemFound({ slots }, { item, slot }) {
    slots[slot - 1] = item;
  },
  itemUsed({ slots }, { slot }) {
    slots[slot - 1] = 'empty';
  },
  won(state) {
    state.phase = 'won';
  },
  lost(state) {
    state.phase = 'lost';
  },
};
