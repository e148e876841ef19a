import type { Ruling } from '../commands.ts';
import { CARDS_OFFERED } from '../content/floors.ts';
import type { Step } from '../events.ts';
import { knows } from '../queries.ts';
import { ABILITY_IDS } from '../state/knight.ts';
import type { State } from '../state.ts';
import { climb } from './climb.ts';
import { drawSome } from './furnish.ts';

export function offerCards(step: Step): void {
  const unknown = ABILITY_IDS.filter((ability) => !knows(step.state, ability));
  step.emit({ type: 'cardsOffered', cards: drawSome(step, 'card', unknown, CARDS_OFFERED) });
}

export function pick({ phase, cards }: State, card: number): Ruling {
  const ability = cards[card - 1];
  if (phase !== 'cards') {
    return 'No cards are on offer.';
  }
  if (!ability) {
    return `Pick a card from 1 to ${cards.length}.`;
  }
  return (step) => {
    step.emit({ type: 'abilityLearnt', ability });
    climb(step);
  };
}
