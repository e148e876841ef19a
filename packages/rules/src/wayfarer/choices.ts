import type { OptionChoice } from '@runelog/core';
import { KITS } from './content/player.ts';
import { SIZES } from './content/worlds.ts';

export const choices: Record<string, OptionChoice> = {
  kit: {
    label: 'Equipment',
    values: Object.entries(KITS).map(([value, { name, text }]) => ({
      value,
      label: name,
      detail: text,
    })),
  },
  size: {
    label: 'World size',
    values: Object.entries(SIZES).map(([value, { name, width, height, lairs }]) => ({
      value,
      label: name,
      detail: `${width} by ${height} cells, with up to ${lairs} lairs.`,
    })),
  },
};
