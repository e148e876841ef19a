import { ENEMIES } from './enemies.ts';
import { SPELLS } from './spells.ts';

/** Every chance that the tables hold. Each is drawn under the name of its status. */
export const CHANCES = [...Object.values(SPELLS), ...Object.values(ENEMIES)].flatMap(
  ({ inflicts }): [label: string, percent: number][] =>
    inflicts?.percent ? [[inflicts.status, inflicts.percent]] : [],
);
