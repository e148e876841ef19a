import type { OptionChoice } from '@runelog/core';

export const choices: Record<string, OptionChoice> = {
  mode: {
    label: 'Mode',
    values: [
      { value: 'battle', label: 'Battle', detail: 'One hard fight, with a fresh party.' },
      {
        value: 'gauntlet',
        label: 'Gauntlet',
        detail: 'Five fights, each harder, with a rest and a new weapon between them.',
      },
    ],
  },
};
