import type { Point } from '@runelog/core';
import { type Direction, distance, neighbours } from '../../shared/grid.ts';
import { percentOf } from '../../shared/numbers.ts';
import type { Ruling } from '../commands.ts';
import { FOCUS, SKILLS, SPLASH_PERCENT, WEAPONS } from '../content/player.ts';
import type { Skill, Step } from '../events.ts';
import { carried, enemiesAround, freeAndSafe } from '../queries.ts';
import { PLAYER_ID, type State } from '../state.ts';
import { hurtEnemy, hurtPlayer, missingWeapon, strike, targetToward } from './combat.ts';

export const SPLASH_DAMAGE = percentOf(WEAPONS[SKILLS.slam.weapon].damage, SPLASH_PERCENT);

export function skillCost(state: State, skill: Skill): number {
  return percentOf(state.player.maxStamina, SKILLS[skill].costPercent);
}

/** Why the skill cannot be used now, whatever its target. */
export function skillObstacle(state: State, skill: Skill): string | undefined {
  const { name, weapon } = SKILLS[skill];
  const cost = skillCost(state, skill);
  const { stamina } = state.player;
  const tooTired =
    stamina < cost ? `${name} needs ${cost} stamina; you have ${stamina}.` : undefined;
  return missingWeapon(state, weapon) ?? tooTired;
}

function payFor(step: Step, skill: Skill): void {
  step.emit({ type: 'staminaSpent', amount: skillCost(step.state, skill), cause: skill });
}

export function focus(state: State): Ruling {
  const bonusPercent = (state.player.focus?.bonusPercent ?? 0) + FOCUS.bonusPercent;
  return (
    skillObstacle(state, 'focus') ??
    ((step) => {
      payFor(step, 'focus');
      step.emit({ type: 'focusStarted', bonusPercent, turns: FOCUS.turns });
    })
  );
}

export function countFocusDown(step: Step): void {
  const turnsLeft = step.state.player.focus?.turnsLeft;
  if (turnsLeft === 1) {
    step.emit({ type: 'focusEnded', cause: 'expired' });
  } else if (turnsLeft !== undefined) {
    step.emit({ type: 'focusWaned', turnsLeft: turnsLeft - 1 });
  }
}

export function endFocusIfDisarmed(step: Step): void {
  if (step.state.player.focus && carried(step.state, SKILLS.focus.weapon) === 0) {
    step.emit({ type: 'focusEnded', cause: 'disarmed' });
  }
}

export function stab(state: State, direction: Direction): Ruling {
  const target = skillObstacle(state, 'stab') ?? targetToward(state, direction);
  if (typeof target === 'string') {
    return target;
  }
  const { id, x, y } = target;
  return (step) => {
    payFor(step, 'stab');
    strike(step, id, SKILLS.stab.weapon, 'stab');
    const cells = escapeCells(step.state, { x, y });
    if (cells.length > 0) {
      const cell = step.pick('step', PLAYER_ID, cells);
      step.emit({ type: 'moved', actor: PLAYER_ID, ...cell, cause: 'step' });
    }
  };
}

/** Where the step after a stab may land: out of the target's reach, if it can. */
export function escapeCells(state: State, target: Point): Point[] {
  const free = neighbours(state.player).filter(freeAndSafe(state));
  const outOfReach = free.filter((cell) => distance(cell, target) > 1);
  return outOfReach.length > 0 ? outOfReach : free;
}

export function slam(state: State, direction: Direction): Ruling {
  const target = skillObstacle(state, 'slam') ?? targetToward(state, direction);
  if (typeof target === 'string') {
    return target;
  }
  const bystanders = enemiesAround(state, target).map((enemy) => enemy.id);
  return (step) => {
    payFor(step, 'slam');
    if (!strike(step, target.id, SKILLS.slam.weapon, 'slam')) {
      return;
    }
    for (const id of bystanders) {
      hurtEnemy(step, id, SPLASH_DAMAGE, 'splash');
    }
    // The player always stands beside the target. Last, so that all else happens even on a death.
    hurtPlayer(step, PLAYER_ID, SPLASH_DAMAGE, 'splash');
  };
}
