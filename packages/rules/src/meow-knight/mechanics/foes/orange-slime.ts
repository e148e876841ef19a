// From far away it digs in, and comes up under the knight.
import { ORANGE_SLIME } from '../../content/enemy-moves.ts';
import { type Behaviour, begin, confront, senses, wait } from './behaviour.ts';
import { burrowing } from './burrowing.ts';

const { range, burrow, restTicks } = ORANGE_SLIME;

export const orangeSlime: Behaviour = {
  choose(step, foe) {
    if (senses(foe, step.state.knight, range)) {
      confront(step, foe, 'dig', burrow.digTicks);
    } else {
      wait(step, foe, 'idle');
    }
  },
  moves: burrowing(burrow, (step, foe) => begin(step, foe, 'rest', restTicks)),
};
