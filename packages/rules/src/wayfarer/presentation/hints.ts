import { type HintRule, hintsFrom } from '../../shared/hints.ts';
import { isHunted, isInTown, isThreatened, visibleEnemies } from '../queries.ts';
import type { State } from '../state.ts';
import { spareItems } from './inventory.ts';

const hasCompany = (state: State): boolean => visibleEnemies(state).length > 0;

const HINTS: readonly HintRule<State>[] = [
  {
    id: 'threat',
    text: 'A heavy attack is about to fall on the marked cells (X), and you are on one. Step off it.',
    applies: (state) => isThreatened(state, state.player),
  },
  {
    id: 'start',
    text: 'You are in the middle. Move by arrows or a click, or press {explore} to explore. Grow strong, then win the temple.',
    applies: (state) => state.turn === 1,
  },
  {
    id: 'fight',
    text: "{fight} fights. An item's key aims it, and again uses it. {look} then Tab studies a foe.",
    applies: hasCompany,
  },
  {
    id: 'switch',
    text: '{loadout-1}{loadout-2}{loadout-3} switch loadouts, for a turn. Suit the foe and the distance.',
    applies: (state) => state.tally.kills > 0 && !isHunted(state),
  },
  {
    id: 'equip',
    text: 'An item counts only in a loadout. Press {inventory}, then 1, 2 or 3 to put it in one.',
    applies: (state) => spareItems(state.player).length > 0 && !isHunted(state),
  },
  {
    id: 'rest',
    text: 'HP comes back while nothing hunts you; {rest} rests. Wounds stay until the healer in town closes them.',
    applies: (state) => state.player.wounds > 0 && !isHunted(state),
  },
  {
    id: 'travel',
    text: '{travel} travels to the shop, the healer, a lair or a find, and {map} shows the whole world.',
    applies: (state) => state.turn > 40 && !isInTown(state, state.player) && !hasCompany(state),
  },
  {
    id: 'depart',
    text: 'Press {temple} to go to the altar, and again to leave for the next world.',
    applies: (state) => state.templeWon,
  },
];

export const hints = hintsFrom(HINTS);
