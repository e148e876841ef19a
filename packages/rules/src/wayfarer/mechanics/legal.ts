import type { Point } from '@runelog/core';
import { DIRECTIONS, OFFSETS } from '../../shared/grid.ts';
import type { Command } from '../commands.ts';
import { actionOf, isAimed, isAt, ownedItems, readyItems, visibleEnemies } from '../queries.ts';
import type { ActiveKind } from '../state/kinds.ts';
import type { State } from '../state.ts';
import { accepted } from './turn.ts';

const LOADOUTS = [1, 2, 3];
/** A leap is listed at this many moves each way. */
const LEAP_MOVES = 3;

const EVERYDAY_COMMANDS: readonly Command[] = [
  ...DIRECTIONS.map((direction): Command => ['move', direction]),
  ...DIRECTIONS.map((direction): Command => ['attack', direction]),
  ['wait'],
  ...LOADOUTS.map((loadout): Command => ['switch', loadout]),
  ['heal'],
  ['train'],
  ['depart'],
];

/** The offsets worth listing. `use` also accepts any other cell from which it would hit. */
function aimsOf(state: State, item: ActiveKind): Point[] {
  const { player } = state;
  const action = actionOf(state, player, item);
  if (!isAimed(action)) {
    return [OFFSETS.here];
  }
  if (action.shape === 'leap') {
    return DIRECTIONS.map((way) => ({
      x: OFFSETS[way].x * LEAP_MOVES,
      y: OFFSETS[way].y * LEAP_MOVES,
    }));
  }
  return visibleEnemies(state).map(({ x, y }) => ({ x: x - player.x, y: y - player.y }));
}

function itemUses(state: State): Command[] {
  return readyItems(state, state.player).flatMap((item) =>
    aimsOf(state, item).map(({ x, y }): Command => ['use', item, x, y]),
  );
}

function loadoutChanges({ player }: State): Command[] {
  return ownedItems(player).flatMap((item) =>
    player.loadouts.map(
      (items, index): Command =>
        items.includes(item) ? ['unequip', item, index + 1] : ['equip', item, index + 1],
    ),
  );
}

function trades(state: State): Command[] {
  if (!isAt(state, state.world.town.shop)) {
    return [];
  }
  return [
    ...state.stock.map(({ kind }): Command => ['buy', kind]),
    ...ownedItems(state.player).map((item): Command => ['sell', item]),
  ];
}

export function legal(state: State): Command[] {
  if (state.outcome !== 'playing') {
    return [];
  }
  return accepted(state, [
    ...EVERYDAY_COMMANDS,
    ...itemUses(state),
    ...trades(state),
    ...loadoutChanges(state),
  ]);
}
