// It hangs until the knight enters its region. Once woken it gives chase for good.
import { ONE_EYE_BAT } from '../../content/enemy-moves.ts';
import type { Step } from '../../events.ts';
import type { Foe } from '../../state/foes.ts';
import { approach, facingTowards, middleX, middleY } from '../../state/space.ts';
import { type Behaviour, begin, confront, senses, wait } from './behaviour.ts';
import { travel } from './motion.ts';

const { range, shriekTicks, flyTicks, restTicks, speed, standOff } = ONE_EYE_BAT;

function shriek(step: Step, foe: Foe): void {
  confront(step, foe, 'shriek', shriekTicks);
}

function chase(step: Step, foe: Foe): void {
  const { knight } = step.state;
  const down = middleY(knight) - middleY(foe);
  const aside = Math.abs(down) > foe.height ? standOff * facingTowards(knight, foe) : 0;
  const across = middleX(knight) + aside - middleX(foe);
  const vx = approach(foe.vx, approach(0, across, speed), 1);
  const vy = approach(foe.vy, approach(0, down, speed), 2);
  travel(step, foe, { vx, vy }, true);
}

export const oneEyeBat: Behaviour = {
  choose(step, foe) {
    if (senses(foe, step.state.knight, range)) {
      shriek(step, foe);
    } else {
      wait(step, foe, 'hang');
    }
  },
  moves: {
    shriek: { after: (step, foe) => confront(step, foe, 'fly', flyTicks) },
    fly: { during: chase, after: (step, foe) => begin(step, foe, 'rest', restTicks) },
    rest: { after: shriek },
  },
};
