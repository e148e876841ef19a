import type { Step as EngineStep } from '@runelog/core';
import type { Of, OfType } from '../shared/events.ts';
import type {
  Entrant,
  LevelId,
  MobKind,
  Projectile,
  State,
  StatusId,
  TowerKind,
  Weapon,
} from './state.ts';

/** Why a mob's pace changed. */
export type PaceCause = 'walk' | 'slow' | 'stun' | 'blocked';

/** What a tower is at one rank. */
export type Build = { maxHp: number; weapon?: Weapon };

export type LevelEvent =
  | Of<'levelBegan', { level: LevelId; waves: number; scrap: number; baseHp: number }>
  /** Time moves on: every mob by its pace, and every shot by its velocity. */
  | Of<'ticked'>
  | Of<'waveAnnounced', { wave: number; at: number; mobs: Entrant[] }>
  | Of<'waveCalled', { reward: number }>
  | Of<'waveBegan', { wave: number }>
  | Of<'levelWon'>
  | Of<'baseFell', { beatenBy: MobKind }>;

type Site = { tower: number; kind: TowerKind; column: number; lane: number };

export type TowerEvent =
  | Of<'built', Site & Build & { price: number; readyAt: number }>
  | Of<'upgraded', Build & { tower: number; rank: number; hp: number; price: number }>
  | Of<'repaired', { tower: number; amount: number; price: number }>
  | Of<'sold', { tower: number; refund: number }>
  | Of<'earned', { tower: number; amount: number; readyAt: number }>
  /** A mine goes off, and is gone. */
  | Of<'detonated', { tower: number }>
  | Of<'towerHit', { tower: number; shot: number; amount: number; cause: Projectile }>
  | Of<'towerDestroyed', { tower: number }>;

export type Newcomer = {
  mob: number;
  subject: number;
  kind: MobKind;
  wave: number;
  lane: number;
  x: number;
  hp: number;
  speed: number;
  weapon: Weapon;
};

export type MobEvent =
  /** The first of those waiting comes on. The one after it is due at `nextAt`. */
  | Of<'entered', Newcomer & { nextAt: number }>
  /** It comes out of `parent`, which was killed in this tick. */
  | Of<'splitOff', Newcomer & { parent: number }>
  | Of<'paced', { mob: number; pace: number; cause: PaceCause }>
  | Of<'sidestepped', { mob: number; from: number; lane: number }>
  /** A blast and a burn have no shot. `amount` may be more than the mob had left. */
  | Of<'hit', { mob: number; shot?: number; amount: number; cause: Projectile | 'burn' }>
  /** Only a burn has `damage`, which is for each second. */
  | Of<'afflicted', { mob: number; status: StatusId; until: number; damage?: number }>
  | Of<'killed', { mob: number; bounty: number }>
  /** It reaches the base, does this damage to it, and is gone. */
  | Of<'arrived', { mob: number; damage: number }>;

export type ShotEvent =
  /** The shot is of the shooter's weapon, and flies along `lane`. */
  | Of<'fired', { tower: number; shot: number; lane: number }>
  | Of<'mobFired', { mob: number; shot: number; lane: number }>
  | Of<'dodged', { mob: number; shot: number }>
  /** The shot turns back at the mob, and now hurts towers. */
  | Of<'deflected', { mob: number; shot: number; endX: number }>
  /** The shot is gone: it has hit all that it can, or flown its range. */
  | Of<'spent', { shot: number }>;

export type Event = LevelEvent | TowerEvent | MobEvent | ShotEvent;

export type EventOf<Type extends Event['type']> = OfType<Event, Type>;

export type Step = EngineStep<State, Event>;
