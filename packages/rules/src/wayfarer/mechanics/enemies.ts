import { areAdjacent, distance } from '../../shared/grid.ts';
import type { Step } from '../events.ts';
import {
  actionOf,
  cellsHit,
  enemiesOf,
  hasStatus,
  isAimed,
  isInTown,
  isVisible,
  natureOf,
  readyItems,
} from '../queries.ts';
import type { Enemy, Threat } from '../state.ts';
import { perform } from './blows.ts';
import { aimOf } from './enemy-aims.ts';
import { chase, retreat } from './enemy-moves.ts';
import { isPlaying } from './harm.ts';
import { fullHp, summon } from './summoning.ts';

/** Something that an enemy may do with its turn. True if it did. */
type Tactic = (step: Step, enemy: Enemy) => boolean;

const flee: Tactic = (step, enemy) => {
  const { fleesBelow = 0 } = natureOf(enemy);
  return enemy.hp * 100 < enemy.maxHp * fleesBelow && retreat(step, enemy, 'runs');
};

const callForHelp: Tactic = (step, enemy) => {
  const { state } = step;
  const { summons } = natureOf(enemy);
  if (!summons || state.turn % summons.everyTurns !== 0 || !isVisible(state, enemy)) {
    return false;
  }
  return summon(step, enemy, {
    kind: summons.kind,
    hp: fullHp(state, summons.kind),
    cause: 'call',
  });
};

const useGear: Tactic = (step, enemy) => {
  const { state } = step;
  for (const item of readyItems(state, enemy)) {
    const action = actionOf(state, enemy, item);
    const aim = aimOf(state, enemy, action);
    if (aim && action.warning) {
      const cells = cellsHit(state, enemy, action, aim);
      const landsOn = state.turn + action.warning;
      step.emit({ type: 'threatMade', enemy: enemy.id, item, cells, landsOn });
    } else if (aim) {
      perform(step, enemy.id, item, aim);
    }
    if (aim) {
      return true;
    }
  }
  return false;
};

const keepAway: Tactic = (step, enemy) => {
  const { keepsAway = 0 } = natureOf(enemy);
  const gap = distance(enemy, step.state.player);
  if (gap > keepsAway || !isVisible(step.state, enemy)) {
    return false;
  }
  return gap === keepsAway || retreat(step, enemy, 'backs');
};

const bite: Tactic = (step, enemy) => {
  const isInReach = areAdjacent(enemy, step.state.player);
  if (isInReach) {
    perform(step, enemy.id, 'body', step.state.player);
  }
  return isInReach;
};

/** In order of preference. An enemy that does none of them chases the player. */
const TACTICS: readonly Tactic[] = [flee, callForHelp, useGear, keepAway, bite];

function landThreat(step: Step, enemy: Enemy, { item, cells }: Threat): void {
  const aim = isAimed(actionOf(step.state, enemy, item)) ? cells[0] : undefined;
  step.emit({ type: 'threatEnded', enemy: enemy.id, cause: 'landed' });
  perform(step, enemy.id, item, aim ?? enemy, cells);
}

function act(step: Step, enemy: Enemy, hasPlayerActed: boolean): void {
  const { id, threat, readyOn } = enemy;
  if (readyOn > step.state.turn || hasStatus(step.state, enemy, 'stunned')) {
    return;
  }
  if (threat) {
    // It holds through the second turn of a slow step, so the player always gets to answer.
    if (hasPlayerActed && threat.landsOn <= step.state.turn) {
      landThreat(step, enemy, threat);
    }
  } else if (!TACTICS.some((tactic) => tactic(step, enemy))) {
    chase(step, id);
  }
}

/** Each hunter takes its turn, in the order of ids. */
export function actEnemies(step: Step, hasPlayerActed: boolean): void {
  const hunters = enemiesOf(step.state).filter(({ hunting }) => hunting);
  for (const id of hunters.map((each) => each.id).sort((left, right) => left - right)) {
    const enemy = step.state.enemies[id];
    if (enemy && isPlaying(step) && !isInTown(step.state, step.state.player)) {
      act(step, enemy, hasPlayerActed);
    }
  }
}
