import { MOBS } from '../content/mobs.ts';
import type { Step } from '../events.ts';
import { WEST_EDGE } from '../state/field.ts';
import type { MobKind } from '../state.ts';

/** Lets in the mobs that have reached the base, and ends the level if it is won or lost. */
export function settleLevel(step: Step): void {
  let beatenBy: MobKind | undefined;
  for (const { id, kind } of step.state.mobs.filter(({ x }) => x < WEST_EDGE)) {
    const damage = Math.min(MOBS[kind].breach, step.state.base.hp);
    step.emit({ type: 'arrived', mob: id, damage });
    if (step.state.base.hp === 0) {
      beatenBy ??= kind;
    }
  }
  const { next, entering, mobs } = step.state;
  if (beatenBy) {
    step.emit({ type: 'baseFell', beatenBy });
  } else if (!next && entering.length === 0 && mobs.length === 0) {
    step.emit({ type: 'levelWon' });
  }
}
