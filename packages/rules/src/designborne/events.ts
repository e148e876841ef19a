import type { Step as EngineStep, Point } from '@runelog/core';
import type { Of, OfType } from '../shared/events.ts';
import type {
  EnemyKind,
  ItemKind,
  Killer,
  MapId,
  Place,
  State,
  WeaponKind,
  Weather,
} from './state.ts';

export type Skill = 'focus' | 'stab' | 'slam';

/** What a blow was struck with. Enemies use their own bodies. */
export type Means = WeaponKind | 'stab' | 'slam' | 'splash' | 'body';

export type Deal = 'fair' | 'surcharge' | 'discount' | 'bonus';

type Items = { item: ItemKind; count: number };

export type CreationEvent =
  | Of<'mapCreated', { map: MapId; terrain: string[] }>
  | Of<'spawnerPlaced', Place & { id: number; spawns: EnemyKind }>
  | Of<'gatePlaced', Place & { to: Place }>
  | Of<'itemPlaced', Place & Items>
  | Of<'travellerPlaced', Place>
  | Of<'playerCreated', Place & { hp: number; stamina: number }>;

export type MovementEvent =
  | Of<'moved', Point & { actor: number; cause: 'walk' | 'step' | 'follow' | 'wander' }>
  | Of<'waited'>
  | Of<'gateUnlocked', Point>
  | Of<'gateEntered', Place>
  | Of<'enemySpawned', Place & { enemy: number; kind: EnemyKind; hp: number }>
  | Of<'startedFollowing', { enemy: number }>
  | Of<'fellIntoVoid', { enemy: number }>;

export type CombatEvent =
  | Of<'missed', { target: number; by: number; cause: Means }>
  /** `amount` is the whole blow, and `hp` is what the target has left. */
  | Of<'damaged', { target: number; by: number; amount: number; hp: number; cause: Means }>
  | Of<'enemyDefeated', { enemy: number; kind: EnemyKind }>
  | Of<'lootDropped', Point & Items>
  /** The boss's cell becomes a gate, whatever was there. */
  | Of<'gateRose', Point & { to: Place }>
  | Of<'staminaSpent', { amount: number; cause: Skill }>
  | Of<'focusStarted', { bonusPercent: number; turns: number }>
  | Of<'focusWaned', { turnsLeft: number }>
  | Of<'focusEnded', { cause: 'expired' | 'disarmed' }>;

export type ItemEvent =
  | Of<'itemTaken', Items>
  | Of<'itemDropped', Items>
  | Of<'itemUsed', Items>
  | Of<'drank'>
  | Of<'healed', { target: number; amount: number; cause: ItemKind | 'puddle' | 'rain' }>
  | Of<'staminaRestored', { amount: number; cause: ItemKind | 'puddle' | 'turn' }>
  | Of<'maxHpRaised', { amount: number }>
  | Of<'runesBanked', { amount: number }>;

export type TradeEvent =
  | Of<'bought', { item: ItemKind; price: number; deal: Deal }>
  | Of<'purchaseFailed', { item: ItemKind; price: number; deal: Deal }>
  /** The price is paid, and the item is not handed over. */
  | Of<'purchaseSwindled', { item: ItemKind; price: number }>
  | Of<'sold', { item: ItemKind; price: number; deal: Deal }>
  /** The item is gone unpaid, and `taken` runes with it. */
  | Of<'saleSwindled', { item: ItemKind; taken: number }>;

export type ClockEvent =
  | Of<'weatherChanged', { weather: Weather }>
  | Of<'turnEnded', { turn: number }>
  | Of<'playerDied', { cause: Killer }>
  | Of<'retired'>;

/** A cell with no `map` beside it is on the player's map. */
export type Event =
  CreationEvent | MovementEvent | CombatEvent | ItemEvent | TradeEvent | ClockEvent;

export type EventOf<Type extends Event['type']> = OfType<Event, Type>;

export type Step = EngineStep<State, Event>;
