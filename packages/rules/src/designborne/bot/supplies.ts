import type { Point } from '@runelog/core';
import { distance, sameCell } from '../../shared/grid.ts';
import { percentOf, sum } from '../../shared/numbers.ts';
import type { Command } from '../commands.ts';
import { ITEMS } from '../content/items.ts';
import { carried, kindsIn, pileAt, pilesOnMap } from '../queries.ts';
import type { ItemKind, Pile, State } from '../state.ts';
import { cheapest, nearest } from './walking.ts';

/** What a bot would give for one of an item, in runes. */
export type Appraisal = (state: State, item: ItemKind) => number;

/** A pile is fetched if it pays this well for the turns that it takes. */
const RUNES_PER_TURN = 25;
/** With the traveller's surcharges averaged in. */
const VIAL_COST = 112;

const WORTH: Partial<Readonly<Record<ItemKind, number>>> = {
  runes: 1,
  vial: VIAL_COST,
  bloodberry: 500,
};

const ESSENTIALS: readonly ItemKind[] = ['broadsword', 'key', 'hammer'];

export function essentialsOnly(state: State, item: ItemKind): number {
  return ESSENTIALS.includes(item) && carried(state, item) === 0 ? Infinity : 0;
}

export function anythingUseful(state: State, item: ItemKind): number {
  return WORTH[item] ?? essentialsOnly(state, item);
}

export function takeUnderfoot(state: State, appraise: Appraisal): Command | undefined {
  const item = kindsIn(pileAt(state, state.player)).find((kind) => appraise(state, kind) > 0);
  return item && ['take', item];
}

/** The longest walk that the pile repays, allowing two turns to take it and come back. */
function movesRepaid(state: State, pile: Pile, appraise: Appraisal): number {
  const worths = kindsIn(pile).map((item) => appraise(state, item) * (pile[item] ?? 0));
  return sum(worths) / RUNES_PER_TURN - 2;
}

/** Judged by the walk, which only shrinks on the way there, so that a bot never turns back. */
export function pileToFetch(state: State, appraise: Appraisal): Point | undefined {
  const repaid = (cell: Point): number => movesRepaid(state, pileAt(state, cell), appraise);
  const piles = pilesOnMap(state).filter((pile) => distance(state.player, pile) <= repaid(pile));
  const walks = piles.flatMap((pile) => nearest(state, (cell) => sameCell(cell, pile)) ?? []);
  return cheapest(
    walks.filter((walk) => walk.moves <= repaid(walk)),
    (walk) => walk.moves,
  );
}

/** The vials that the player carries or could buy. */
export function vialsInReach(state: State): number {
  return carried(state, 'vial') + (state.player.runes + carried(state, 'runes')) / VIAL_COST;
}

export function useIfCarried(state: State, item: ItemKind): Command | undefined {
  return carried(state, item) > 0 ? ['use', item] : undefined;
}

/** Only when none of it would be wasted. */
export function useVial(state: State): Command | undefined {
  const { hp, maxHp } = state.player;
  const healing = percentOf(maxHp, ITEMS.vial.use?.hpPercent ?? 0);
  return hp + healing <= maxHp ? useIfCarried(state, 'vial') : undefined;
}

/** The next piece of business with the traveller, if any is left. */
export function nextDeal(state: State): Command | undefined {
  const canAffordVial =
    state.player.runes + carried(state, 'runes') >= (ITEMS.vial.buy?.price ?? 0);
  return canAffordVial ? (useIfCarried(state, 'runes') ?? ['buy', 'vial']) : undefined;
}
