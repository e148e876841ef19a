import { expect, it } from 'vitest';
import { LEVELS } from './levels.ts';
import { MOBS } from './mobs.ts';

it.each(Object.keys(LEVELS))('%s has mobs that split, dodge and deflect', (level) => {
  const kinds = LEVELS[level].roster.flatMap(([kind]) => [kind, MOBS[kind].splitsInto ?? kind]);
  const lacking = ['splitsInto', 'dodges', 'deflects'].filter(
    (trait) => !kinds.some((kind) => MOBS[kind][trait]),
  );
  expect(lacking).toEqual([]);
});
