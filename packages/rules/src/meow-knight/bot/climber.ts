import type { BotDice, Command, Strategy } from '@runelog/core';
import type { State } from '../state.ts';
import { pilot } from './pilot.ts';
import { bestCard, itemUse, purchase } from './spending.ts';

const MOST_DEFEATS = 3;

/** Climbs the tower until it wins, or has been beaten three times. A reckless one never dodges. */
export function climber(dice: BotDice, isReckless: boolean): Strategy<State> {
  const steer = pilot(dice, isReckless);

  function fight(state: State): Command | undefined {
    const buttons = state.knight.hp > 0 ? steer(state) : [];
    return buttons && ['tick', ...buttons];
  }

  return (state) => {
    if (state.phase === 'hall') {
      return state.defeats < MOST_DEFEATS ? (purchase(state) ?? ['enter']) : undefined;
    }
    return state.phase === 'cards' ? bestCard(state) : (itemUse(state) ?? fight(state));
  };
}
