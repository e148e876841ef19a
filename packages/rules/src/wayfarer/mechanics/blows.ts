import type { Point } from '@runelog/core';
import { areAdjacent } from '../../shared/grid.ts';
import { percentOf } from '../../shared/numbers.ts';
import type { Action } from '../content/item-rows.ts';
import { PLAYER } from '../content/player.ts';
import type { Step } from '../events.ts';
import {
  actionOf,
  bonusOf,
  cellsHit,
  comboOn,
  expectedDamage,
  fighterAt,
  fighterById,
  fightersOn,
  findFighter,
  isEnemy,
  natureOf,
} from '../queries.ts';
import type { ItemKind } from '../state/kinds.ts';
import { PLAYER_ID } from '../state.ts';
import { heal, hurt, isPlaying } from './harm.ts';
import { shove, slide } from './movement.ts';
import { alert } from './noticing.ts';
import { afflict, endStatus } from './statuses.ts';
import { summon } from './summoning.ts';

interface Blow {
  readonly by: number;
  readonly target: number;
  readonly cause: ItemKind | 'body';
  readonly action: Action;
}

function areThere(step: Step, ...ids: number[]): boolean {
  return isPlaying(step) && ids.every((id) => findFighter(step.state, id));
}

/** Returns the damage done. */
function dealDamage(step: Step, { by, target, cause, action }: Blow): number {
  const { state } = step;
  const [user, victim] = [fighterById(state, by), fighterById(state, target)];
  const combo = comboOn(state, victim, action);
  const critical =
    by === PLAYER_ID &&
    step.chance('critical', target, PLAYER.criticalChance + bonusOf(user, 'critical'));
  const amount = expectedDamage(state, user, victim, action, critical);
  const extras = { ...(combo && { combo: combo.kind }), ...(critical && { critical }) };
  hurt(step, { target, by, amount, element: action.element, cause, ...extras });
  if (combo?.consumes && areThere(step, target)) {
    endStatus(step, target, combo.on);
  }
  if (combo?.inflicts && areThere(step, target)) {
    afflict(step, target, combo.inflicts);
  }
  return amount;
}

function splitTarget(step: Step, { target, action }: Blow): void {
  const victim = fighterById(step.state, target);
  if (isEnemy(victim) && natureOf(victim).splits && action.element === 'physical') {
    summon(step, victim, { kind: victim.kind, hp: Math.ceil(victim.hp / 2), cause: 'split' });
  }
}

function affectSurvivor(step: Step, blow: Blow): void {
  const { by, target, action } = blow;
  const [user, victim] = [fighterById(step.state, by), fighterById(step.state, target)];
  const thorns = !action.ranged && areAdjacent(user, victim) ? bonusOf(victim, 'thorns') : 0;
  if (isEnemy(victim)) {
    alert(step, target);
  }
  if (action.inflicts) {
    afflict(step, target, action.inflicts);
  }
  if (action.push) {
    shove(step, user, target, action.push);
  }
  if (action.damage > 0) {
    splitTarget(step, blow);
  }
  if (thorns > 0) {
    hurt(step, { target: by, by: target, amount: thorns, element: 'physical', cause: 'thorns' });
  }
}

function strike(step: Step, blow: Blow): void {
  const { by, target, action } = blow;
  const amount = action.damage > 0 ? dealDamage(step, blow) : 0;
  if (!action.ranged && areThere(step, by)) {
    heal(step, by, percentOf(amount, bonusOf(fighterById(step.state, by), 'leech')), 'leech');
  }
  if (areThere(step, by, target)) {
    affectSurvivor(step, blow);
  }
}

function strikeCells(step: Step, blow: Omit<Blow, 'target'>, cells: readonly Point[]): void {
  for (const { id } of fightersOn(step.state, fighterById(step.state, blow.by), cells)) {
    if (areThere(step, blow.by, id)) {
      strike(step, { ...blow, target: id });
    }
  }
  if (blow.action.charges && areThere(step, blow.by)) {
    slide(step, blow.by, cells, 'charge');
  }
}

function aid(step: Step, item: ItemKind, action: Action, cell: Point): void {
  const target = fighterAt(step.state, cell)?.id;
  if (target !== undefined && action.heal) {
    heal(step, target, action.heal, item);
  }
  if (target !== undefined && action.inflicts) {
    afflict(step, target, action.inflicts);
  }
}

/**
 * Uses an item, or strikes a bare blow, for the player and enemies alike. `marked` gives the cells
 * of an attack that was announced.
 */
export function perform(
  step: Step,
  by: number,
  cause: ItemKind | 'body',
  { x, y }: Point,
  marked?: readonly Point[],
): void {
  const { state } = step;
  const user = fighterById(state, by);
  const action = actionOf(state, user, cause);
  if (cause !== 'body') {
    const readyOn = state.turn + action.cooldown + 1;
    step.emit({ type: 'itemUsed', actor: by, item: cause, x, y, readyOn });
  }
  if (action.shape === 'leap') {
    step.emit({ type: 'moved', actor: by, x, y, cause: 'blink' });
  } else if (action.shape === 'self' && cause !== 'body') {
    aid(step, cause, action, { x, y });
  } else {
    strikeCells(step, { by, cause, action }, marked ?? cellsHit(state, user, action, { x, y }));
  }
}
