import type { Colour } from '@runelog/core';
import type { EnemyKind, ItemKind } from '../state/kinds.ts';
import type { Bonuses } from './bonuses.ts';

/** How an enemy fights. A boss has one of these for each phase. */
export interface Nature {
  /** How to beat it, in a line. */
  readonly tip: string;
  /** Added to what its gear gives. */
  readonly bonuses?: Bonuses;
  /** The gear that counts, in order of preference. By default, all of it. */
  readonly wields?: readonly ItemKind[];
  /** Takes two steps a turn. */
  readonly swift?: true;
  /** Each step takes it two turns. */
  readonly lumbers?: true;
  readonly travels?: 'swims' | 'flies';
  /** Backs away from a player who is nearer than this, when it has nothing to use. */
  readonly keepsAway?: number;
  /** Runs when its HP is below this percentage. */
  readonly fleesBelow?: number;
  /** The percentage of its HP that it regains each turn, unless it burns. */
  readonly regenerates?: number;
  /** A weapon's blow that it survives makes two of it. */
  readonly splits?: true;
  /** Calls one up on every turn that `everyTurns` divides. */
  readonly summons?: { readonly kind: EnemyKind; readonly everyTurns: number };
  /** Cannot be stunned or moved. */
  readonly steadfast?: true;
}

export interface Phase extends Nature {
  readonly name: string;
  /** It begins when the boss's HP is this percentage or less. */
  readonly atPercent: number;
}

export interface EnemyRow extends Nature {
  readonly name: string;
  readonly glyph: string;
  readonly colour: Colour;
  /** In the first world. Later ones scale it, and all damage: see `THEMES`. */
  readonly hp: number;
  /** The damage of its bare blow. */
  readonly bite: number;
  /** What it has equipped, each with the percentage chance that it drops. */
  readonly gear: Readonly<Partial<Record<ItemKind, number>>>;
  readonly gold: number;
  /** Only a boss has them. */
  readonly phases?: readonly Phase[];
}
