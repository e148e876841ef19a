import type { OptionChoice } from '@runelog/core';

/** The threat of each battle of the gauntlet. A single battle is as hard as the last. */
export const THREATS = [10, 12, 14, 17, 20] as const;

/** Of maximum HP and mana, regained between battles. */
export const REST_PERCENT = 50;

export const MODE: OptionChoice = {
  label: 'Mode',
  values: [
    { value: 'battle', label: 'Battle', detail: 'One hard fight, with a fresh party.' },
    {
      value: 'gauntlet',
      label: 'Gauntlet',
      detail: 'Five fights, each harder, with a rest and a new weapon between them.',
    },
  ],
};
