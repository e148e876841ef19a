import { percentOf } from '../../shared/numbers.ts';
import { ABILITIES } from '../content/abilities.ts';
import { KNIGHT } from '../content/knight.ts';
import type { Step } from '../events.ts';
import { actOf, knows, reachOf, swordDamageOf } from '../queries.ts';
import type { Box, Facing } from '../state/space.ts';
import type { State } from '../state.ts';
import { wants } from './buttons.ts';
import { strike, targetsIn } from './striking.ts';

/** A slash covers the swordsman's own body, the space ahead, and a little overhead. */
export function sweepOf(body: Box, facing: Facing, reach: number): Box {
  const { overhead } = KNIGHT.slash;
  const x = facing > 0 ? body.x : body.x - reach;
  return { x, y: body.y - overhead, width: body.width + reach, height: body.height + overhead };
}

/** Holding the button slashes again and again. */
export function beginSlash(step: Step): void {
  const { state } = step;
  const isAsked = wants(state, 'attack') || state.knight.held.includes('attack');
  if (isAsked && actOf(state) === 'none') {
    step.emit({ type: 'slashed', until: state.tick + KNIGHT.slash.ticks });
  }
}

interface Cut {
  readonly area: Box;
  readonly cause: string;
  readonly damagePercent: number;
}

/** What the knight's act is cutting through in this tick, if anything. */
export function cutOf(state: State): Cut | undefined {
  const { knight, tick } = state;
  const act = actOf(state);
  if (act === 'slash' && tick - knight.actSince < KNIGHT.slash.cuttingTicks) {
    const area = sweepOf(knight, knight.facing, reachOf(state));
    return { area, cause: 'sword', damagePercent: 100 };
  }
  const cause = act === 'roll' && knows(state, 'thorns') ? 'thorns' : act;
  return cause === 'thorns' || cause === 'dash'
    ? { area: knight, cause, damagePercent: ABILITIES[cause].damagePercent }
    : undefined;
}

export function cut(step: Step): void {
  const cutting = cutOf(step.state);
  if (!cutting) {
    return;
  }
  const { area, cause, damagePercent } = cutting;
  const damage = percentOf(swordDamageOf(step.state), damagePercent);
  for (const target of targetsIn(step.state, area)) {
    if (!step.state.knight.struck.includes(target)) {
      step.emit({ type: 'blowLanded', target });
      strike(step, target, { damage, cause, from: step.state.knight });
    }
  }
}
