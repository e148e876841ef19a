// A rush along the ground, down a lane that is marked first.
import type { Step } from '../../events.ts';
import type { Foe, Move, MoveDetails } from '../../state/foes.ts';
import { facingTowards, times } from '../../state/space.ts';
import { type Action, begin, confront, type MoveRule, warnedOf } from './behaviour.ts';
import { setOff } from './leaping.ts';
import { advance, groundAhead } from './motion.ts';
import { swept } from './places.ts';

interface Charge {
  readonly braceTicks: number;
  readonly ticks: number;
  readonly speed: number;
}

export function brace(step: Step, foe: Foe, charge: Charge, details?: MoveDetails): void {
  const { room, knight } = step.state;
  const vx = times(charge.speed, facingTowards(foe, knight));
  let length = 0;
  for (let ticks = 0; ticks < charge.ticks; ticks += 1) {
    length += groundAhead(room.rows, { ...foe, x: foe.x + length }, vx);
  }
  const lane = { target: swept(foe, length, 0), launch: { vx, vy: 0 } };
  confront(step, foe, 'brace', charge.braceTicks, { ...lane, ...details });
}

/** Ends a warning, and sets off at the velocity that it promised. */
export function charge(step: Step, foe: Foe, move: Move, ticks: number): void {
  const { launch } = foe;
  begin(step, foe, move, ticks, warnedOf(foe));
  setOff(step, foe, launch);
}

/** A wall or an edge cuts it short. */
export function rush(onStopping: Action): MoveRule {
  return {
    during(step, foe) {
      if (!advance(step, foe, foe.vx)) {
        onStopping(step, foe);
      }
    },
    after: onStopping,
  };
}
