import type { SpellId, StatusId } from '../state.ts';

export interface Status {
  readonly adjective: string;
  /** How many of the victim's turns it lasts. */
  readonly turns: number;
  /** It deals the strength of what caused it, divided by this, at the start of each. */
  readonly divisor?: number;
  readonly takesTurn?: boolean;
}

export const STATUSES: Readonly<Record<StatusId, Status>> = {
  poison: { adjective: 'poisoned', turns: 3, divisor: 3 },
  burn: { adjective: 'burning', turns: 2, divisor: 2 },
  paralysis: { adjective: 'paralysed', turns: 1, takesTurn: true },
};

export interface Infliction {
  readonly status: StatusId;
  /** Without one it is certain. */
  readonly percent?: number;
}

export interface Spell {
  readonly mana: number;
  /** Deals the staff's magic as damage, whatever the defence. */
  readonly strikes?: boolean;
  /** Of an ally's maximum HP. Every other spell is cast on an enemy. */
  readonly healsPercent?: number;
  readonly inflicts?: Infliction;
}

export const SPELLS: Readonly<Record<SpellId, Spell>> = {
  thunder: { mana: 15, strikes: true, inflicts: { status: 'paralysis', percent: 30 } },
  fire: { mana: 15, strikes: true, inflicts: { status: 'burn', percent: 20 } },
  cure: { mana: 15, healsPercent: 30 },
  poison: { mana: 40, inflicts: { status: 'poison' } },
  paralysis: { mana: 25, inflicts: { status: 'paralysis' } },
};
