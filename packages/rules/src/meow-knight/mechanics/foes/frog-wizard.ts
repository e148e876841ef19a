// It conjures bullets, throws them and rests. If it was hit it shields, and then it teleports.
import { FROG_WIZARD } from '../../content/boss-moves.ts';
import type { Step } from '../../events.ts';
import type { Foe } from '../../state/foes.ts';
import { middleX, TILE } from '../../state/space.ts';
import { type Behaviour, begin, byTemper, confront, warnedOf, wasHurtInMove } from './behaviour.ts';
import { place, STILL } from './motion.ts';
import { groundUnderKnight, standingNear } from './places.ts';
import { WIZARD_SPELLS } from './spells.ts';

const { throwTicks, restTicks, shieldTicks, fadeTicks, appearTicks, haunts } = FROG_WIZARD;

function fade(step: Step, foe: Foe): void {
  begin(step, foe, 'fade', fadeTicks);
}

/** It comes down no higher than the knight stands, so it is never out of reach for long. */
function teleport(step: Step, foe: Foe): void {
  const distanceTo = (column: number): number => Math.abs(column * TILE - middleX(foe));
  const nearest = Math.min(...haunts.map(distanceTo));
  const others = haunts.filter((column) => distanceTo(column) > nearest);
  const x = step.pick('haunt', foe.subject, others) * TILE;
  const spot = standingNear(step.state.room.rows, foe, { x, y: groundUnderKnight(step.state).y });
  place(step, foe, { ...spot, ...STILL });
  confront(step, foe, 'appear', appearTicks);
}

export const frogWizard: Behaviour = {
  choose: (step, foe) => step.pick('spell', foe.subject, WIZARD_SPELLS)(step, foe),
  moves: {
    conjure: { after: (step, foe) => begin(step, foe, 'throw', throwTicks, warnedOf(foe)) },
    throw: { after: (step, foe) => begin(step, foe, 'rest', byTemper(foe, restTicks)) },
    rest: {
      after(step, foe) {
        if (wasHurtInMove(foe)) {
          confront(step, foe, 'shield', shieldTicks);
        } else {
          fade(step, foe);
        }
      },
    },
    shield: { after: fade },
    fade: { after: teleport },
  },
};
