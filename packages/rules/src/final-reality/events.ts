import type { Step as EngineStep } from '@runelog/core';
import type { Of, OfType } from '../shared/events.ts';
import type {
  ClassId,
  EnemyId,
  EnemyKind,
  FighterId,
  HeroId,
  SpellId,
  State,
  StatusId,
  WeaponId,
} from './state.ts';

export type Cause = 'attack' | SpellId | StatusId;

type Held = { hero: HeroId; weapon: WeaponId };
type Body = { hp: number; defence: number };

export type PartyEvent =
  | Of<'questBegan', { battles: number; inventory: WeaponId[] }>
  | Of<'recruited', Body & { hero: HeroId; class: ClassId; mana: number }>
  | Of<'weaponStowed', Held>
  | Of<'weaponEquipped', Held>
  | Of<'weaponLost', Held>;

export type TurnEvent =
  /** `place` is how many are ahead in the queue. */
  | Of<'queued', { fighter: FighterId; at: number; place: number }>
  | Of<'turnBegan', { fighter: FighterId; time: number }>
  | Of<'turnLost', { fighter: FighterId }>;

export type CombatEvent =
  | Of<'spellCast', { by: HeroId; spell: SpellId; target: FighterId; mana: number }>
  /** `amount` is the whole blow, and `hp` is what is left. Poison and burns are by nobody. */
  | Of<'damaged', { target: FighterId; by?: FighterId; amount: number; hp: number; cause: Cause }>
  | Of<'healed', { target: FighterId; amount: number; cause: SpellId | 'rest' }>
  | Of<'afflicted', { target: FighterId; status: StatusId; damage: number; turns: number }>
  /** With no turns left, it is over. */
  | Of<'statusWaned', { target: FighterId; status: StatusId; turns: number }>
  | Of<'fell', { fighter: FighterId }>;

export type QuestEvent =
  | Of<'bandGathered', { battle: number; kinds: EnemyKind[] }>
  | Of<'battleStarted', { battle: number }>
  | Of<'enemyAppeared', Body & { enemy: EnemyId; kind: EnemyKind; attack: number; weight: number }>
  | Of<'battleWon', { battle: number }>
  /** The enemies are cleared away, and so is every status. */
  | Of<'restBegan'>
  | Of<'manaRestored', { hero: HeroId; amount: number }>
  | Of<'lootFound', { weapon: WeaponId }>
  | Of<'questWon'>
  | Of<'partyFell', { beatenBy: EnemyKind }>;

export type Event = PartyEvent | TurnEvent | CombatEvent | QuestEvent;

export type EventOf<Type extends Event['type']> = OfType<Event, Type>;

export type Step = EngineStep<State, Event>;
