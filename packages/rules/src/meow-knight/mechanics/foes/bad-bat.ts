// It bounces round the room, darts, splits and explodes. Its doubles bounce, then blow up.
import { BAD_BAT, BAT_DOUBLE } from '../../content/boss-moves.ts';
import type { Step } from '../../events.ts';
import { slide } from '../../queries/terrain.ts';
import type { Foe } from '../../state/foes.ts';
import { bottomOf, facingTowards, grown, middleX, middleY, times } from '../../state/space.ts';
import { type Behaviour, begin, byTemper, confront, isAlone } from './behaviour.ts';
import { charge } from './charging.ts';
import { blastTarget } from './firing.ts';
import { FLIGHT_TICKS } from './leaping.ts';
import { along, place, travel } from './motion.ts';
import { groundUnderKnight, swept } from './places.ts';
import { spawnMinions } from './spawn.ts';
import { slay } from './struck.ts';

const { bounce, dash, split, restTicks } = BAD_BAT;

/** It starts upwards, which gives a knight on the ground time to read its path. */
function shriek(step: Step, foe: Foe, ticks: number, across: number, up: number): void {
  const launch = { vx: times(across, facingTowards(foe, step.state.knight)), vy: -up };
  confront(step, foe, 'shriek', ticks, { launch });
}

function rebound(step: Step, foe: Foe): void {
  const { x, y, hitWall, hitFloorOrCeiling } = slide(step.state.room.rows, foe, foe, true);
  const vx = times(foe.vx, hitWall ? -1 : 1);
  const vy = times(foe.vy, hitFloorOrCeiling ? -1 : 1);
  place(step, foe, { x, y, vx, vy });
}

function swell(step: Step, foe: Foe, blast: { swellTicks: number; radius: number }): void {
  begin(step, foe, 'swell', blast.swellTicks, { target: grown(foe, blast.radius) });
}

function shriekToBounce(step: Step, foe: Foe): void {
  shriek(step, foe, BAD_BAT.shriekTicks, byTemper(foe, bounce.across), bounce.upOrDown);
}

function braceToDart(step: Step, foe: Foe): void {
  const { knight } = step.state;
  const down = Math.min(middleY(knight) - middleY(foe), bottomOf(knight) - bottomOf(foe));
  const launch = along(middleX(knight) - middleX(foe), down, byTemper(foe, dash.speed));
  let body = { x: foe.x, y: foe.y, width: foe.width, height: foe.height, ...launch };
  for (let ticks = 0; ticks < dash.ticks; ticks += 1) {
    body = { ...body, ...slide(step.state.room.rows, body, body, true) };
  }
  const target = swept(foe, body.x - foe.x, body.y - foe.y);
  confront(step, foe, 'brace', dash.braceTicks, { launch, target });
}

function swellUp(step: Step, foe: Foe): void {
  swell(step, foe, BAD_BAT.blast);
}

function beginSplit(step: Step, foe: Foe): void {
  begin(step, foe, 'split', split.ticks);
}

function comeDown(step: Step, foe: Foe): void {
  confront(step, foe, 'fly', FLIGHT_TICKS);
}

function rest(step: Step, foe: Foe): void {
  confront(step, foe, 'rest', byTemper(foe, restTicks));
}

/** Down to the ground, or to a ledge that the knight is on or above. */
function sink(step: Step, foe: Foe): void {
  const vy = BAD_BAT.sinkSpeed;
  const isAboveKnight = bottomOf(foe) + vy <= groundUnderKnight(step.state).y;
  if (travel(step, foe, { vx: 0, vy }, isAboveKnight).hitFloorOrCeiling) {
    rest(step, foe);
  }
}

export const badBat: Behaviour = {
  choose(step, foe) {
    const attacks = [shriekToBounce, braceToDart, swellUp];
    const choices = isAlone(step, foe) ? [...attacks, beginSplit] : attacks;
    step.pick('attack', foe.subject, choices)(step, foe);
  },
  moves: {
    shriek: { after: (step, foe) => charge(step, foe, 'bounce', bounce.ticks) },
    bounce: { during: rebound, after: comeDown },
    brace: { after: (step, foe) => charge(step, foe, 'dash', dash.ticks) },
    dash: { during: (step, foe) => travel(step, foe, foe, true), after: comeDown },
    fly: { during: sink },
    swell: {
      after(step, foe) {
        blastTarget(step, foe);
        shriekToBounce(step, foe);
      },
    },
    split: {
      after(step, foe) {
        const doubles = Array.from(
          { length: byTemper(foe, split.doubles) },
          () => 'bat-double' as const,
        );
        spawnMinions(step, foe, doubles, split.spacing);
        shriekToBounce(step, foe);
      },
    },
  },
};

export const batDouble: Behaviour = {
  choose(step, foe) {
    const up = step.pick('angle', foe.subject, BAT_DOUBLE.bounce.upOrDown);
    shriek(step, foe, BAT_DOUBLE.shriekTicks, BAT_DOUBLE.bounce.across, up);
  },
  moves: {
    shriek: { after: (step, foe) => charge(step, foe, 'bounce', BAT_DOUBLE.bounce.ticks) },
    bounce: { during: rebound, after: (step, foe) => swell(step, foe, BAT_DOUBLE.blast) },
    swell: {
      after(step, foe) {
        blastTarget(step, foe);
        slay(step, foe, 'explosion');
      },
    },
  },
};
