// It stays where it is, and spits at the knight.
import { GREEN_FROG } from '../../content/enemy-moves.ts';
import type { Step } from '../../events.ts';
import type { Foe } from '../../state/foes.ts';
import { middleX, middleY } from '../../state/space.ts';
import { type Behaviour, begin, confront, senses, wait } from './behaviour.ts';
import { fire } from './firing.ts';
import { along } from './motion.ts';

function spit(step: Step, foe: Foe): void {
  const { knight } = step.state;
  const [x, y] = [middleX(foe), middleY(foe)];
  const velocity = along(middleX(knight) - x, middleY(knight) - y, GREEN_FROG.bulletSpeed);
  confront(step, foe, 'spit', GREEN_FROG.spitTicks);
  fire(step, foe, { kind: 'bullet', x, y, ...velocity });
}

export const greenFrog: Behaviour = {
  choose(step, foe) {
    if (senses(foe, step.state.knight, GREEN_FROG.range)) {
      confront(step, foe, 'aim', GREEN_FROG.aimTicks);
    } else {
      wait(step, foe, 'idle');
    }
  },
  moves: {
    aim: { after: spit },
    spit: { after: (step, foe) => begin(step, foe, 'rest', GREEN_FROG.restTicks) },
  },
};
