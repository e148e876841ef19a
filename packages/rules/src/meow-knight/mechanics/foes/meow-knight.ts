// The knight's double. It has the sword and every ability, and it summons enemies.
import { ABILITIES } from '../../content/abilities.ts';
import { MEOW_KNIGHT } from '../../content/boss-moves.ts';
import { KNIGHT } from '../../content/knight.ts';
import type { Step } from '../../events.ts';
import type { Foe } from '../../state/foes.ts';
import { facingTowards, times } from '../../state/space.ts';
import { endanger } from '../harm.ts';
import { sweepOf } from '../sword.ts';
import {
  type Action,
  type Behaviour,
  begin,
  confront,
  isFierce,
  latest,
  warnedOf,
} from './behaviour.ts';
import { chantsFor, finishChant, healFoe, rest } from './chants.ts';
import { brace, charge, rush } from './charging.ts';
import { damageOf } from './firing.ts';
import { FLIGHT_TICKS, flight, leap, planLeap, setOff, speedToReach } from './leaping.ts';
import { advance, keepStill } from './motion.ts';
import { gapBetween, isLevelWithKnight } from './places.ts';

const { run, spring, braceTicks, windUpTicks, guardTicks } = MEOW_KNIGHT;
const REACH = KNIGHT.slash.reach + ABILITIES.reach.extraReach;

function windUp(step: Step, foe: Foe): void {
  const target = sweepOf(foe, facingTowards(foe, step.state.knight), REACH);
  const ability = isFierce(foe) ? 'fury' : 'reach';
  confront(step, foe, 'wind-up', windUpTicks, { target, ability });
}

function closeIn(step: Step, foe: Foe): void {
  confront(step, foe, 'walk', run.ticks);
}

function runAtKnight(step: Step, foe: Foe): void {
  const { knight } = step.state;
  const isThere = gapBetween(foe, knight) < KNIGHT.slash.reach;
  if (isThere || facingTowards(foe, knight) !== foe.facing) {
    windUp(step, foe);
  } else if (!advance(step, foe, times(run.speed, foe.facing))) {
    crouch(step, foe);
  }
}

function cut(step: Step, foe: Foe): void {
  keepStill(step, foe);
  const isCutting = step.state.tick - foe.since < KNIGHT.slash.cuttingTicks;
  if (isCutting && endanger(step, foe.target ?? foe, damageOf(foe), foe.kind)) {
    healFoe(step, foe, 'leech');
  }
}

function braceToDash(step: Step, foe: Foe): void {
  brace(step, foe, { ...ABILITIES.dash, braceTicks }, { ability: 'dash' });
}

function braceToRoll(step: Step, foe: Foe): void {
  brace(step, foe, { ...KNIGHT.roll, braceTicks }, { ability: 'thorns' });
}

function crouch(step: Step, foe: Foe): void {
  confront(step, foe, 'crouch', spring.crouchTicks, { launch: { vx: 0, vy: -KNIGHT.jumpSpeed } });
}

/** The second jump, in mid-air, is the one that carries it to the knight. */
function springAtKnight(step: Step, foe: Foe): void {
  const jumpSpeed = speedToReach(step, foe, spring.jumpSpeed);
  const { launch, target } = planLeap(step, foe, jumpSpeed, spring.fastestAcross);
  confront(step, foe, 'leap', FLIGHT_TICKS, { target, ability: 'spring' });
  setOff(step, foe, launch);
}

const DOUBLE_JUMP = flight(windUp);

function jumpTwice(step: Step, foe: Foe): void {
  if (!foe.ability && step.state.tick - foe.since === spring.firstJumpTicks) {
    springAtKnight(step, foe);
  }
  DOUBLE_JUMP.during(step, latest(step, foe));
}

function attacksFor(step: Step, foe: Foe): Action[] {
  const isLevel = isLevelWithKnight(step.state, foe);
  const advances = isLevel ? [closeIn, closeIn, braceToDash, braceToRoll] : [crouch, crouch];
  return [crouch, ...advances, ...chantsFor(step, foe)];
}

export const meowKnight: Behaviour = {
  choose: (step, foe) => step.pick('attack', foe.subject, attacksFor(step, foe))(step, foe),
  moves: {
    walk: { during: runAtKnight },
    'wind-up': {
      after: (step, foe) => begin(step, foe, 'slash', KNIGHT.slash.ticks, warnedOf(foe)),
    },
    slash: { during: cut, after: rest },
    brace: {
      after(step, foe) {
        if (foe.ability === 'dash') {
          charge(step, foe, 'dash', ABILITIES.dash.ticks);
        } else {
          charge(step, foe, 'roll', KNIGHT.roll.ticks);
        }
      },
    },
    dash: rush(rest),
    roll: rush(rest),
    crouch: { after: leap },
    leap: { during: jumpTwice },
    chant: { after: finishChant },
    throw: { after: rest },
    summon: { after: rest },
    shield: { after: (step, foe) => (foe.ability === 'ward' ? closeIn : windUp)(step, foe) },
    rest: { after: (step, foe) => confront(step, foe, 'idle', guardTicks) },
  },
};
