import type { OptionChoice } from '@runelog/core';
import { LEVELS } from './content/levels.ts';
import { LEVEL_IDS } from './state.ts';

export const choices: Record<string, OptionChoice> = {
  level: {
    label: 'Level',
    values: LEVEL_IDS.map((value) => {
      const { name, description, needs } = LEVELS[value];
      return { value, label: name, detail: description, ...(needs && { needs }) };
    }),
  },
};
