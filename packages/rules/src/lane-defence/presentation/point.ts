import type { Inspection, Point } from '@runelog/core';
import { TOWERS } from '../content/towers.ts';
import { columnAt, LAST_BUILDING_COLUMN } from '../state/field.ts';
import { type State, TOWER_KINDS } from '../state.ts';
import { mobCards } from './cards.ts';
import { choose, confirm, cursorInWords } from './intents.ts';
import { BASE_LEFT, FIRST_SHOP_ROW, type Site, siteAt } from './layout.ts';
import type { Selection } from './selection.ts';
import { mobInWords } from './wording.ts';

const WAY_IN = 'Mobs enter here. The numbers count those to come down each lane.';

function inShop(state: State, row: number, selection: Selection): Inspection<State> | undefined {
  const kind = TOWER_KINDS[row - FIRST_SHOP_ROW];
  return kind && { text: TOWERS[kind].description, intent: choose(state, { ...selection, kind }) };
}

function onField(state: State, site: Site, selection: Selection): Inspection<State> {
  const mob = state.mobs.find(({ x, lane }) => lane === site.lane && columnAt(x) === site.column);
  const mobText = mob && mobInWords(state, mob);
  if (site.column === 0) {
    return { text: `The base, ${state.base.hp}/${state.base.maxHp}. Let no mob reach it.` };
  }
  if (site.column > LAST_BUILDING_COLUMN) {
    return { text: mobText ?? WAY_IN };
  }
  const here = { ...selection, ...site };
  const text = mobText ?? cursorInWords(state, here);
  return { text, selection: here, intent: confirm(state, here) };
}

export function point(
  state: State,
  cell: Point,
  selection: Selection,
): Inspection<State> | undefined {
  const site = siteAt(cell);
  if (site) {
    return onField(state, site, selection);
  }
  if (cell.x < BASE_LEFT) {
    return inShop(state, cell.y, selection);
  }
  return cell.y === 0
    ? { text: 'Click for the card of each kind of mob.', intent: mobCards(state) }
    : { text: WAY_IN };
}
