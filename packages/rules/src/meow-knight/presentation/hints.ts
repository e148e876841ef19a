import { capitalised, type Hint } from '@runelog/core';
import { hintsFrom } from '../../shared/hints.ts';
import { isBadlyHurt } from '../../shared/presentation/nearby.ts';
import { skillsOf } from '../queries.ts';
import type { State } from '../state.ts';
import { isWarning } from './foe-figures.ts';
import { costInWords } from './wording.ts';

const situationHints = hintsFrom<State>([
  {
    id: 'hall',
    text: '{choose} opens the shop, and {enter} takes you into the tower.',
    applies: ({ phase }) => phase === 'hall',
  },
  {
    id: 'warning',
    text: 'A ! warns of an attack. {roll} rolls through it.',
    applies: ({ foes }) => foes.some(({ move }) => isWarning(move)),
  },
  {
    id: 'heal',
    text: 'You are badly hurt. Eat by the key of a slot, such as {slot1}.',
    applies: ({ phase, knight, slots }) =>
      phase === 'room' &&
      isBadlyHurt(knight) &&
      (slots.includes('fish') || slots.includes('feast')),
  },
  {
    id: 'curse',
    text: 'The shop cures curses. {sheet} shows what each does.',
    applies: ({ phase, curses }) => phase === 'hall' && curses.length > 0,
  },
]);

/** A skill's key depends on the order of learning, so each pairing is a hint of its own. */
function skillHints(state: State): Hint[] {
  return skillsOf(state).map((skill, index) => ({
    id: `${skill}-${index + 1}`,
    text: `${capitalised(skill)}: press {skill${index + 1}}. It costs ${costInWords(skill)}.`,
  }));
}

export function hints(state: State): Hint[] {
  return [...situationHints(state), ...(state.phase === 'room' ? skillHints(state) : [])];
}
