// Blows and skills, added to whatever else the knight is doing.
import { ABILITIES } from '../content/abilities.ts';
import { canBeStruck } from '../mechanics/foes/struck.ts';
import { canCast } from '../mechanics/skills.ts';
import { skillsOf } from '../queries.ts';
import { type ActiveAbilityId, type Button, SKILL_BUTTONS } from '../state/knight.ts';
import { type Box, facingTowards, grown, middleY, overlap, TILE } from '../state/space.ts';
import type { State } from '../state.ts';
import { gapAcross } from './aims.ts';
import { type Buttons, isInSweep } from './moves.ts';

const FIREBALL_RANGE = 10 * TILE;

function seesFoe({ foes }: State, test: (foe: Box) => boolean): boolean {
  return foes.some((foe) => test(foe) && canBeStruck(foe));
}

function isInLineOfFire({ knight }: State, foe: Box): boolean {
  const isLevel = Math.abs(middleY(foe) - middleY(knight)) < foe.height / 2 + TILE / 2;
  const isAhead = facingTowards(knight, foe) === knight.facing;
  return isLevel && isAhead && gapAcross(knight, foe) < FIREBALL_RANGE;
}

/** A ward and a dash are kept for getting out of harm's way. */
const IS_TIMELY: Partial<Record<ActiveAbilityId, (state: State) => boolean>> = {
  mend: ({ knight }) => knight.maxHp - knight.hp >= ABILITIES.mend.hp,
  fireball: (state) => seesFoe(state, (foe) => isInLineOfFire(state, foe)),
  quake: (state) =>
    seesFoe(state, (foe) => overlap(foe, grown(state.knight, ABILITIES.quake.radius))),
};

/** The buttons of the skills that can be cast now and pass the test. */
export function skillButtons(state: State, test: (skill: ActiveAbilityId) => unknown): Button[] {
  const skills = skillsOf(state);
  return SKILL_BUTTONS.filter((button, index) => {
    const skill = skills[index];
    return skill && !state.knight.held.includes(button) && canCast(state, skill) && test(skill);
  });
}

export function withReflexes(state: State, buttons: Buttons): Buttons {
  const { knight, things } = state;
  const canCut = (target: Box): boolean => isInSweep(state, target, knight.facing);
  const cuts = seesFoe(state, canCut) || things.some((thing) => thing.hp && canCut(thing));
  const armed: Buttons = cuts ? [...buttons, 'attack'] : buttons;
  return knight.abilities.length === 0
    ? armed
    : [...armed, ...skillButtons(state, (skill) => IS_TIMELY[skill]?.(state))];
}
