import type { Step as EngineStep, Point } from '@runelog/core';
import type { Of, OfType } from '../shared/events.ts';
import type {
  ComboKind,
  Element,
  EnemyKind,
  ItemKind,
  KitId,
  SizeId,
  StatusKind,
} from './state/kinds.ts';
import type { Dormant, Gear, Item, Killer, Loot, State, Threat, World } from './state.ts';

/** What did the damage. `body` is bare hands, teeth or claws. */
export type Means = ItemKind | StatusKind | 'body' | 'thorns';

type Thing = { id: number; item: ItemKind };

export type WorldEvent =
  | Of<'playerCreated', { kit: KitId; size: SizeId; hp: number; gold: number }>
  /** Replaces the world and all in it. The rows of its `terrain` are run-length encoded. */
  | Of<'worldCreated', { world: World; arrival: Point; stock: Item[] }>
  | Of<'worldPeopled', { dormant: Dormant[]; loot: Loot[] }>
  /** Cells seen for the first time. Bit `i` of `rows[j]` is the cell at `x + i`, `y + j`. */
  | Of<'sighted', Point & { rows: number[] }>
  | Of<'templeWon', { points: number }>
  | Of<'departed'>
  | Of<'gameWon'>
  | Of<'playerDied', { cause: Killer }>
  | Of<'turnEnded'>;

export type MoveCause = 'walk' | 'chase' | 'retreat' | 'charge' | 'blink' | 'pushed' | 'pulled';

export type MovementEvent = Of<'moved', Point & { actor: number; cause: MoveCause }> | Of<'waited'>;

type Arrival = Point & { enemy: number; kind: EnemyKind; hp: number };

export type EnemyEvent =
  /** A dormant enemy is now near enough to matter. It may well be out of sight. */
  | Of<'enemyStirred', Arrival & { gear: Gear[] }>
  /** It goes home, where it is dormant and whole again. One with no home is gone. */
  | Of<'enemyWithdrew', { enemy: number; cause: 'distance' | 'town' | 'leaderless' }>
  | Of<'enemySummoned', Arrival & { by: number; cause: 'call' | 'split' }>
  | Of<'enemyAlerted', { enemy: number }>
  /** It does nothing more before turn `readyOn`. */
  | Of<'enemyDelayed', { enemy: number; readyOn: number }>
  | Of<'threatMade', Threat & { enemy: number }>
  | Of<'threatEnded', { enemy: number; cause: 'landed' | 'interrupted' }>
  | Of<'phaseBegan', { enemy: number; phase: number }>
  /** `gear` holds the ids of all that it had equipped. */
  | Of<'enemyDefeated', { enemy: number; kind: EnemyKind; points: number; gear: number[] }>
  | Of<'lootDropped', Point & { enemy: number; gold: number; items: Item[] }>;

export type CombatEvent =
  /** The cell is the one aimed at. */
  | Of<'itemUsed', Point & { actor: number; item: ItemKind; readyOn: number }>
  /** `amount` is the whole blow and `hp` what is left. `by` is absent when a status did it. */
  | Of<
      'damaged',
      {
        target: number;
        by?: number;
        amount: number;
        hp: number;
        element: Element;
        cause: Means;
        combo?: ComboKind;
        critical?: true;
        /** How many wounds it adds to the player's. */
        wounds?: number;
      }
    >
  | Of<'healed', { target: number; amount: number; cause: HealCause }>
  | Of<'statusGained', { target: number; status: StatusKind; endsOn: number }>
  /** Only for one that ends early. */
  | Of<'statusLost', { target: number; status: StatusKind }>;

export type HealCause = ItemKind | 'rest' | 'regeneration' | 'leech';

export type ItemEvent =
  /** The player takes up all that lies there. The events after it say what that was. */
  | Of<'lootTaken', Point>
  | Of<'goldGained', { amount: number }>
  | Of<'itemGained', Thing & { cause: 'kit' | 'found' | 'bought' }>
  /** A second one of its kind is used up to raise the first one's rank. */
  | Of<'itemTempered', { item: ItemKind; rank: number; cause: 'found' | 'bought' }>
  /** One that can rise no further is turned into gold. */
  | Of<'itemSalvaged', { item: ItemKind; gold: number }>
  /** Maximum HP rises by `amount`, and the player is made whole. */
  | Of<'blessed', { amount: number; cause: 'shrine' | 'temple' }>
  | Of<'equipped', { item: ItemKind; loadout: number }>
  | Of<'unequipped', { item: ItemKind; loadout: number }>
  | Of<'loadoutSwitched', { loadout: number }>;

export type TownEvent =
  | Of<'bought', Thing & { price: number }>
  | Of<'sold', { item: ItemKind; price: number }>
  /** The healer makes the player whole. */
  | Of<'treated', { price: number }>
  | Of<'trained', { price: number; amount: number }>;

export type Event = WorldEvent | MovementEvent | EnemyEvent | CombatEvent | ItemEvent | TownEvent;

export type EventOf<Type extends Event['type']> = OfType<Event, Type>;

export type Step = EngineStep<State, Event>;
