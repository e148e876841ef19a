import { percentOf } from '../../shared/numbers.ts';
import { ABILITIES } from '../content/abilities.ts';
import { KNIGHT } from '../content/knight.ts';
import type { Step } from '../events.ts';
import { skillsOf, swordDamageOf } from '../queries.ts';
import { type ActiveAbilityId, type Button, SKILL_BUTTONS } from '../state/knight.ts';
import { grown, middleX, middleY, times } from '../state/space.ts';
import type { State } from '../state.ts';
import { wants } from './buttons.ts';
import { healKnight, restoreMp } from './harm.ts';
import { isFree } from './movement.ts';
import { explode, shoot } from './shots.ts';

function damageOf(state: State, ability: 'fireball' | 'quake'): number {
  return percentOf(swordDamageOf(state), ABILITIES[ability].damagePercent);
}

const EFFECTS: Readonly<Record<ActiveAbilityId, (step: Step) => void>> = {
  fireball(step) {
    const { knight } = step.state;
    shoot(step, {
      kind: 'fireball',
      side: 'knight',
      x: middleX(knight),
      y: middleY(knight),
      vx: times(ABILITIES.fireball.speed, knight.facing),
      vy: 0,
      damage: damageOf(step.state, 'fireball'),
      cause: 'fireball',
    });
  },
  dash: (step) => step.emit({ type: 'dashed', until: step.state.tick + ABILITIES.dash.ticks }),
  quake(step) {
    const area = grown(step.state.knight, ABILITIES.quake.radius);
    explode(step, area, 'knight', damageOf(step.state, 'quake'), 'quake');
  },
  ward: (step) => step.emit({ type: 'warded', until: step.state.tick + ABILITIES.ward.ticks }),
  mend: (step) => healKnight(step, ABILITIES.mend.hp, 'mend'),
};

/** A knight at full health does not waste MP on mending. */
export function canCast(state: State, ability: ActiveAbilityId): boolean {
  const { hp, maxHp, mp } = state.knight;
  return mp >= ABILITIES[ability].cost && isFree(state) && (ability !== 'mend' || hp < maxHp);
}

export function useSkills(step: Step): void {
  for (const [index, ability] of skillsOf(step.state).entries()) {
    const button = SKILL_BUTTONS[index] as Button;
    if (wants(step.state, button) && canCast(step.state, ability)) {
      step.emit({ type: 'cast', ability, button, cost: ABILITIES[ability].cost });
      EFFECTS[ability](step);
    }
  }
  if (step.state.tick % KNIGHT.mpTicks === 0) {
    restoreMp(step, 1, 'time');
  }
}
