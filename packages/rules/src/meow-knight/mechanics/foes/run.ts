// The foes' share of a tick.
import { FOES, JOSTLE, RECOILS } from '../../content/foes.ts';
import type { Step } from '../../events.ts';
import type { Foe, FoeKind } from '../../state/foes.ts';
import { middleX, overlap, times } from '../../state/space.ts';
import { endanger } from '../harm.ts';
import { clearShots } from '../shots.ts';
import { badBat, batDouble } from './bad-bat.ts';
import { type Behaviour, latest, type MoveRule, type MoveRules } from './behaviour.ts';
import { blueFrog } from './blue-frog.ts';
import { blueSlime } from './blue-slime.ts';
import { damageOf } from './firing.ts';
import { frogWizard } from './frog-wizard.ts';
import { greenFrog } from './green-frog.ts';
import { meowKnight } from './meow-knight.ts';
import { advance, keepStill } from './motion.ts';
import { oneEyeBat } from './one-eye-bat.ts';
import { orangeSlime } from './orange-slime.ts';
import { slimeKnight } from './slime-knight.ts';
import { hurtsByTouch } from './threats.ts';

const BEHAVIOURS: Readonly<Record<FoeKind, Behaviour>> = {
  'blue-slime': blueSlime,
  'orange-slime': orangeSlime,
  'green-frog': greenFrog,
  'blue-frog': blueFrog,
  'one-eye-bat': oneEyeBat,
  'slime-knight': slimeKnight,
  'frog-wizard': frogWizard,
  'bad-bat': badBat,
  'bat-double': batDouble,
  'meow-knight': meowKnight,
};

function backwards({ speed }: { speed: number }): MoveRule {
  return { during: (step, foe) => advance(step, foe, times(-speed, foe.facing)) };
}

/** Between attacks, small foes that overlap edge apart. */
function makeRoom(step: Step, foe: Foe): void {
  const other = step.state.foes.find(
    (each) =>
      each.id !== foe.id &&
      Math.abs(middleX(each) - middleX(foe)) < JOSTLE.distance &&
      overlap(each, foe) &&
      each.hp > 0,
  );
  if (other && !FOES[foe.kind].isBoss) {
    const side = Math.sign(middleX(foe) - middleX(other) || foe.id - other.id);
    advance(step, foe, side * JOSTLE.speed);
  } else {
    keepStill(step, foe);
  }
}

/** For the moves that a foe's own behaviour says nothing of. */
const COMMON_MOVES: MoveRules = {
  reel: backwards(RECOILS.reel),
  roll: backwards(RECOILS.roll),
  arrive: { during: makeRoom },
  idle: { during: makeRoom },
  rest: { during: makeRoom },
};

function act(step: Step, before: Foe): void {
  const { moves, choose } = BEHAVIOURS[before.kind];
  if (step.state.tick >= before.until) {
    (moves[before.move]?.after ?? choose)(step, before);
  }
  const foe = latest(step, before);
  (moves[foe.move]?.during ?? COMMON_MOVES[foe.move]?.during ?? keepStill)(step, foe);
  const moved = latest(step, foe);
  if (hurtsByTouch(moved)) {
    endanger(step, moved, damageOf(moved), moved.kind);
  }
}

function die(step: Step, foe: Foe): void {
  if (FOES[foe.kind].isBoss) {
    clearShots(step);
  }
  if (step.state.tick >= foe.until) {
    step.emit({ type: 'foeVanished', id: foe.id });
  } else {
    keepStill(step, foe);
  }
}

export function runFoes(step: Step): void {
  for (const each of [...step.state.foes]) {
    const foe = latest(step, each);
    (foe.move === 'die' ? die : act)(step, foe);
  }
}
