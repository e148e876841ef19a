import { ABILITIES } from '../content/abilities.ts';
import type { Step } from '../events.ts';
import { knows } from '../queries.ts';
import { type Box, overlap } from '../state/space.ts';
import type { State } from '../state.ts';
import { canBeStruck, strikeFoe } from './foes/struck.ts';
import { type Blow, healKnight } from './harm.ts';
import { strikeThing } from './treasure.ts';

/** The ids of all that the knight could strike there: foes, boxes and chests. */
export function targetsIn({ foes, things }: State, area: Box): number[] {
  return [...foes.filter(canBeStruck), ...things.filter(({ hp }) => hp)]
    .filter((target) => overlap(target, area))
    .map(({ id }) => id);
}

export function strike(step: Step, id: number, blow: Blow): void {
  const foe = step.state.foes.find((each) => each.id === id);
  if (!foe) {
    strikeThing(step, id, blow);
  } else if (canBeStruck(foe)) {
    strikeFoe(step, id, blow);
    const isSlain = step.state.foes.some((each) => each.id === id && each.hp === 0);
    if (isSlain && knows(step.state, 'leech')) {
      healKnight(step, ABILITIES.leech.hp, 'leech');
    }
  }
}
