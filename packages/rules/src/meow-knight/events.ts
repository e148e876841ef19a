import type { Step as AnyStep } from '@runelog/core';
import type { Of } from '../shared/events.ts';
import type { Motion } from './state/body.ts';
import type { BossKind, Foe, Move, MoveDetails } from './state/foes.ts';
import type { AbilityId, ActiveAbilityId, Button } from './state/knight.ts';
import type { Blast, Shot } from './state/shots.ts';
import type { Box, Facing } from './state/space.ts';
import type { Crumbling, Thing } from './state/things.ts';
import type { CurseId, ItemId, Room, UpgradeId } from './state/tower.ts';
import type { State } from './state.ts';

export type KnightEvent =
  | Of<'buttonsChanged', { held: readonly Button[] }>
  | Of<'knightMoved', Motion>
  | Of<'knightTurned', { facing: Facing }>
  | Of<'jumped', { from: 'ground' | 'air' }>
  | Of<'steppedOff'>
  | Of<'landed'>
  | Of<'slashed', { until: number }>
  | Of<'rolled', { until: number; readyAt: number }>
  | Of<'dashed', { until: number }>
  | Of<'blowLanded', { target: number }>
  | Of<'cast', { ability: ActiveAbilityId; button: Button; cost: number }>
  | Of<'warded', { until: number }>
  | Of<'mpRestored', { amount: number; cause: string }>
  | Of<'healed', { amount: number; cause: string }>
  | Of<
      'knightHurt',
      { amount: number; cause: string; vx: number; vy: number; until: number; safeUntil: number }
    >
  | Of<'knightFell', { cause: string; until: number }>;

export type FoeEvent =
  | Of<'foeAppeared', Omit<Foe, 'since'>>
  | Of<'foeMoved', { id: number } & Motion>
  | Of<'foeBegan', { id: number; move: Move; until: number; facing: Facing } & MoveDetails>
  | Of<'foeHurt', { id: number; amount: number; cause: string }>
  | Of<'foeHealed', { id: number; amount: number; cause: string }>
  | Of<'blowBlocked', { id: number }>
  | Of<'foeDied', { id: number; until: number }>
  | Of<'foeVanished', { id: number }>;

export type ShotEvent =
  | Of<'ticked'>
  | Of<'shotFired', Shot>
  | Of<'shotEnded', { id: number; on: 'terrain' | 'target' | 'nothing' }>
  | Of<'exploded', Omit<Blast, 'since'> & { cause: string }>
  | Of<'blastFaded', { id: number }>;

export type Tile = Pick<Crumbling, 'column' | 'row'>;

export type ThingEvent =
  | Of<'thingPlaced', Thing>
  | Of<'thingStruck', { id: number; amount: number; cause: string }>
  | Of<'thingBroke', { id: number; until: number }>
  | Of<'thingVanished', { id: number }>
  | Of<'fishEaten', { id: number }>
  | Of<'keyTaken', { id: number }>
  | Of<'blocksSlid'>
  | Of<'blockTurned', { id: number; vx: number; vy: number }>
  | Of<'ballSwung', { id: number; x: number; y: number }>
  | Of<'cannonFired', { id: number; firesAt: number }>
  | Of<'sandShook', Crumbling>
  | Of<'sandFell', Tile>
  | Of<'sandReturned', Tile>;

export interface Arrival extends Pick<Room, 'name' | 'goal'> {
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

export type Event = KnightEvent | FoeEvent | ShotEvent | ThingEvent | TowerEvent;

export type Step = AnyStep<State, Event>;
