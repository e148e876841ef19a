import {
  type Choice,
  capitalised,
  counted,
  type Intent,
  play,
  say,
  type Target,
} from '@runelog/core';
import { directionTo, nearestFirst, neighbours } from '../../shared/grid.ts';
import { aimAt } from '../../shared/presentation/choices.ts';
import { ENEMIES } from '../content/enemies.ts';
import { weaponName } from '../content/names.ts';
import { SKILLS } from '../content/player.ts';
import { escapeCells, SPLASH_DAMAGE, skillCost, skillObstacle } from '../mechanics/skills.ts';
import { enemiesAround } from '../queries.ts';
import type { Enemy, State } from '../state.ts';
import { heldWeapons } from './tactics.ts';
import { weaponInWords } from './wording.ts';

export function targetInWords(state: State, enemy: Enemy): string {
  return `${ENEMIES[enemy.kind].name} ${directionTo(state.player, enemy)} (${enemy.hp} HP)`;
}

function aim(
  state: State,
  title: string,
  targetOf: (enemy: Enemy) => Target<State>,
): Intent<State> {
  const targets = nearestFirst(state.player, enemiesAround(state, state.player)).map(targetOf);
  return aimAt(title, state.player, targets, 'No enemy is next to you.');
}

export function aimAttack(state: State): Intent<State> {
  return aim(state, 'Attack', (enemy) => {
    const choices = heldWeapons(state).map(
      (weapon): Choice<State> => ({
        label: weaponName(weapon),
        value: weaponInWords(state, weapon),
        intent: play(['attack', directionTo(state.player, enemy), weapon]),
      }),
    );
    const text = targetInWords(state, enemy);
    return { at: enemy, area: [], text, intent: { kind: 'menu', title: 'Attack with', choices } };
  });
}

function aimSkill(
  state: State,
  skill: 'stab' | 'slam',
  effect: (enemy: Enemy) => Pick<Target, 'area' | 'text'>,
): Intent<State> {
  const { name, weapon } = SKILLS[skill];
  const obstacle = skillObstacle(state, skill);
  if (obstacle) {
    return say(obstacle);
  }
  return aim(state, `${name} (${skillCost(state, skill)} stamina)`, (enemy) => {
    const { area, text } = effect(enemy);
    return {
      at: enemy,
      area,
      text: `${targetInWords(state, enemy)}: ${weaponInWords(state, weapon)}. ${capitalised(text)}`,
      intent: play([skill, directionTo(state.player, enemy)]),
    };
  });
}

export function aimStab(state: State): Intent<State> {
  return aimSkill(state, 'stab', (enemy) => {
    const area = escapeCells(state, enemy);
    const text = area.length > 0 ? 'then you step to a marked cell.' : 'you have nowhere to step.';
    return { area, text };
  });
}

export function aimSlam(state: State): Intent<State> {
  return aimSkill(state, 'slam', (enemy) => {
    const count = enemiesAround(state, enemy).length;
    const others = count > 0 ? ` and to ${counted(count, 'other enemy', 'other enemies')}` : '';
    return {
      area: neighbours(enemy),
      text: `a hit also deals ${SPLASH_DAMAGE} to YOU (leaving ${Math.max(0, state.player.hp - SPLASH_DAMAGE)} HP)${others}.`,
    };
  });
}
