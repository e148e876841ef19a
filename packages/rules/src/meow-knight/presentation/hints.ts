import { hintsFrom } from '../../shared/hints.ts';
import { isBadlyHurt } from '../../shared/presentation/nearby.ts';
import type { State } from '../state.ts';
import { skillsOf } from '../traits.ts';
import { isWarning } from './foe-figures.ts';

export const hints = hintsFrom<State>([
  {
    id: 'hall',
    text: '{choose} opens the shop, and {enter} takes you into the tower.',
    applies: ({ phase }) => phase === 'hall',
  },
  {
    id: 'warning',
    text: 'A ! means that an attack is coming. {roll} rolls through it unharmed.',
    applies: ({ foes }) => foes.some(({ move }) => isWarning(move)),
  },
  {
    id: 'heal',
    text: 'You are badly hurt. Eat what you carry by the key of its slot, such as {slot1}.',
    applies: ({ phase, knight, slots }) =>
      phase === 'room' &&
      isBadlyHurt(knight) &&
      (slots.includes('fish') || slots.includes('feast')),
  },
  {
    id: 'skill',
    text: '{skill1} uses your first skill. It costs MP, which comes back with time.',
    applies: (state) => state.phase === 'room' && skillsOf(state).length > 0,
  },
  {
    id: 'curse',
    text: 'A curse stays until the shop cures it. {sheet} shows what each one does.',
    applies: ({ phase, curses }) => phase === 'hall' && curses.length > 0,
  },
]);
