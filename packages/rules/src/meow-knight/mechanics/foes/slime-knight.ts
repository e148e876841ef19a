// It oozes like a Blue Slime and burrows like an Orange one. It also dashes, and leaps.
import { SLIME_KNIGHT } from '../../content/boss-moves.ts';
import type { Step } from '../../events.ts';
import type { Foe } from '../../state/foes.ts';
import { bottomOf, middleX, PIXEL } from '../../state/space.ts';
import { type Behaviour, begin, byTemper, confront, isFierce } from './behaviour.ts';
import { burrowing } from './burrowing.ts';
import { brace, charge, rush } from './charging.ts';
import { fire } from './firing.ts';
import { flight, leap, planLeap, speedToReach } from './leaping.ts';
import { ooze } from './motion.ts';
import { gapBetween, isLevelWithKnight } from './places.ts';

const { walk, dash, burrow, waveSpeed, restTicks } = SLIME_KNIGHT;

function crouch(step: Step, foe: Foe): void {
  const { crouchTicks, jumpSpeed, fastestAcross } = SLIME_KNIGHT.leap;
  const plan = planLeap(step, foe, speedToReach(step, foe, jumpSpeed), fastestAcross);
  confront(step, foe, 'crouch', crouchTicks, plan);
}

function dig(step: Step, foe: Foe): void {
  confront(step, foe, 'dig', burrow.digTicks);
}

function braceToDash(step: Step, foe: Foe): void {
  brace(step, foe, { ...dash, speed: byTemper(foe, dash.speed) });
}

function attack(step: Step, foe: Foe): void {
  const attacks = isLevelWithKnight(step.state, foe) ? [crouch, dig, braceToDash] : [crouch, dig];
  step.pick('attack', foe.subject, attacks)(step, foe);
}

function rest(step: Step, foe: Foe): void {
  begin(step, foe, 'rest', byTemper(foe, restTicks));
}

function slam(step: Step, foe: Foe): void {
  for (const vx of [-waveSpeed, waveSpeed]) {
    fire(step, foe, { kind: 'wave', x: middleX(foe), y: bottomOf(foe) - PIXEL, vx, vy: 0 });
  }
  rest(step, foe);
}

export const slimeKnight: Behaviour = {
  choose(step, foe) {
    if (gapBetween(foe, step.state.knight) > walk.clearance) {
      confront(step, foe, 'walk', walk.ticks);
    } else {
      attack(step, foe);
    }
  },
  moves: {
    walk: { during: (step, foe) => ooze(step, foe, walk.ticksPerPixel), after: attack },
    brace: { after: (step, foe) => charge(step, foe, 'dash', dash.ticks) },
    dash: rush(rest),
    crouch: { after: leap },
    leap: flight(slam),
    ...burrowing(burrow, (step, foe) => (isFierce(foe) ? slam : rest)(step, foe)),
  },
};
