// It takes no notice of the knight. It wanders, and turns back at walls, edges and spikes.
import { BLUE_SLIME } from '../../content/enemy-moves.ts';
import type { Facing } from '../../state/space.ts';
import { type Behaviour, begin } from './behaviour.ts';
import { ooze } from './motion.ts';

const FACINGS: readonly Facing[] = [-1, 1];

export const blueSlime: Behaviour = {
  choose(step, foe) {
    const ticks = step.pick('stroll', foe.subject, BLUE_SLIME.walkTicks);
    begin(step, foe, 'walk', ticks, { facing: step.pick('way', foe.subject, FACINGS) });
  },
  moves: {
    walk: {
      during(step, foe) {
        if (!ooze(step, foe, BLUE_SLIME.ticksPerPixel)) {
          const facing = foe.facing > 0 ? -1 : 1;
          begin(step, foe, 'walk', foe.until - step.state.tick, { facing });
        }
      },
      after: (step, foe) => begin(step, foe, 'idle', BLUE_SLIME.idleTicks),
    },
  },
};
