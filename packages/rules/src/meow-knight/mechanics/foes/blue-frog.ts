// It goes after a knight who comes near, in leaps high or low, and rests after each.
import { BLUE_FROG } from '../../content/enemy-moves.ts';
import { type Behaviour, begin, confront, senses, wait } from './behaviour.ts';
import { flight, leap, planLeap } from './leaping.ts';

const { range, jumpSpeeds, fastestAcross, crouchTicks, restTicks } = BLUE_FROG;

export const blueFrog: Behaviour = {
  choose(step, foe) {
    if (senses(foe, step.state.knight, range)) {
      const jumpSpeed = step.pick('leap', foe.subject, jumpSpeeds);
      confront(step, foe, 'crouch', crouchTicks, planLeap(step, foe, jumpSpeed, fastestAcross));
    } else {
      wait(step, foe, 'idle');
    }
  },
  moves: {
    crouch: { after: leap },
    leap: flight((step, foe) => begin(step, foe, 'rest', restTicks)),
  },
};
