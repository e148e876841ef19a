import type { Bot } from '@runelog/core';
import { livingEnemies, placeOf } from '../queries.ts';
import type { State } from '../state.ts';

/** Only ever presses Start and Attack, which shows what the other choices are worth. */
export const brawler: Bot<State> = () => (state) => {
  const [leftmost] = livingEnemies(state);
  return leftmost ? ['attack', placeOf(leftmost)] : ['start'];
};
