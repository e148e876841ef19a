import type { OptionChoice } from '@runelog/core';
import { FOES } from './content/foes.ts';
import { BOSS_KINDS } from './state/foes.ts';

export const choices: Record<string, OptionChoice> = {
  start: {
    label: 'Start',
    values: [
      { value: 'tutorial', label: 'Tutorial', detail: 'Learn the moves, then go on to the tower.' },
      { value: 'hall', label: 'The hall', detail: 'Go straight to the shop and the tower.' },
      ...BOSS_KINDS.map((value) => ({
        value,
        label: `Practice: ${FOES[value].name}`,
        detail: 'One fight, which sets no personal best.',
      })),
    ],
  },
};
