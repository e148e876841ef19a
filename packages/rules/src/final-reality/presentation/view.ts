import type { Overlay, Point, Scene } from '@runelog/core';
import { fighterById, isHero } from '../queries.ts';
import type { State } from '../state.ts';
import { backdrop } from './backdrop.ts';
import { ending } from './ending.ts';
import { BOARD, DIVIDER_ROW, PARTY_ROW, type Span, spanOf } from './layout.ts';
import { battlefield } from './screens/battle.ts';
import { FIRELIGHT, restScreen, startScreen } from './screens/camp.ts';
import { cardsOf, inventory } from './screens/inventory.ts';
import { inRelief, together } from './screens/parts.ts';
import { party } from './screens/party.ts';
import { sidebar } from './screens/sidebar.ts';
import { heroIn, type Selection, targetIn } from './selection.ts';
import { music } from './sounds.ts';

function stage(state: State, selection: Selection | undefined): Overlay {
  if (selection?.arms) {
    return inventory(state, selection);
  }
  if (state.phase === 'mustering') {
    return startScreen(state, selection);
  }
  return state.phase === 'resting' ? restScreen(state) : battlefield(state, selection);
}

function focusOf(state: State, selection: Selection | undefined): Point {
  const middle = ({ x, width }: Span, y: number): Point => ({ x: x + width / 2, y });
  const card =
    selection?.arms && cardsOf(state, selection).find(({ arms }) => arms === selection.arms);
  if (card) {
    return middle(card, 0);
  }
  const fighter = selection
    ? (targetIn(state, selection) ?? heroIn(state, selection))
    : state.active && fighterById(state, state.active);
  return fighter
    ? middle(spanOf(state, fighter), isHero(fighter) ? PARTY_ROW + 3 : 3)
    : { x: BOARD.columns / 2, y: DIVIDER_ROW };
}

export function view(state: State, selection?: Selection): Scene {
  const overlay = inRelief(together(stage(state, selection), party(state, selection)));
  return {
    board: {
      tiles: backdrop(state, selection?.arms !== undefined),
      sprites: [],
      ...overlay,
      focus: focusOf(state, selection),
      isWhole: true,
      showsBlows: true,
      lights: state.phase === 'resting' && !selection?.arms ? [FIRELIGHT] : [],
    },
    panels: sidebar(state, selection),
    ending: ending(state),
    music: music(state),
  };
}
