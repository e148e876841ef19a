// Digging in, and bursting out where the knight stands.
import type { Step } from '../../events.ts';
import type { Foe } from '../../state/foes.ts';
import { GRAVITY } from '../../state/space.ts';
import { type Action, begin, confront, type MoveRules, warnedOf } from './behaviour.ts';
import { FLIGHT_TICKS, flight, setOff } from './leaping.ts';
import { place, STILL } from './motion.ts';
import { groundUnderKnight, standingNear, swept } from './places.ts';

interface Burrow {
  readonly tunnelTicks: readonly number[];
  readonly riseTicks: number;
  readonly eruptSpeed: number;
}

function rise(step: Step, foe: Foe, { riseTicks, eruptSpeed }: Burrow): void {
  const spot = standingNear(step.state.room.rows, foe, groundUnderKnight(step.state));
  const height = Math.ceil((eruptSpeed * (eruptSpeed - GRAVITY)) / (2 * GRAVITY));
  place(step, foe, { ...spot, ...STILL });
  confront(step, foe, 'rise', riseTicks, { target: swept(spot, 0, -height) });
}

/** What follows the move `dig`. */
export function burrowing(burrow: Burrow, onLanding: Action): MoveRules {
  return {
    dig: {
      after(step, foe) {
        begin(step, foe, 'tunnel', step.pick('tunnel', foe.subject, burrow.tunnelTicks));
      },
    },
    tunnel: { after: (step, foe) => rise(step, foe, burrow) },
    rise: {
      after(step, foe) {
        begin(step, foe, 'erupt', FLIGHT_TICKS, warnedOf(foe));
        setOff(step, foe, { vx: 0, vy: -burrow.eruptSpeed });
      },
    },
    erupt: flight(onLanding),
  };
}
