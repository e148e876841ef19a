import { percentOf } from '../../shared/numbers.ts';
import { PLAYER } from '../content/player.ts';
import { type Affliction, STATUSES } from '../content/statuses.ts';
import type { Step } from '../events.ts';
import {
  damageTaken,
  enemiesOf,
  fighterById,
  findFighter,
  hasStatus,
  isEnemy,
  isHunted,
  natureOf,
  resistanceOf,
  statusTurnsLeft,
} from '../queries.ts';
import { STATUS_KINDS, type StatusKind } from '../state/kinds.ts';
import { type Fighter, PLAYER_ID, type State } from '../state.ts';
import { heal, hurt, isPlaying } from './harm.ts';

const TICKING = STATUS_KINDS.filter((status) => STATUSES[status].tick);

function isQuenched(state: State, fighter: Fighter, status: StatusKind): boolean {
  const { quenchedBy } = STATUSES[status];
  return quenchedBy !== undefined && hasStatus(state, fighter, quenchedBy);
}

function isProof(state: State, fighter: Fighter, status: StatusKind): boolean {
  const { tick } = STATUSES[status];
  const isImmune = tick !== undefined && resistanceOf(fighter, tick.element) === 100;
  return isImmune || isQuenched(state, fighter, status);
}

export function interrupt(step: Step, id: number): void {
  if (step.state.enemies[id]?.threat) {
    step.emit({ type: 'threatEnded', enemy: id, cause: 'interrupted' });
  }
}

export function afflict(step: Step, target: number, { status: given, turns }: Affliction): void {
  const { state } = step;
  const fighter = fighterById(state, target);
  // The player never loses a turn, and nor does a boss: a stun only slows them.
  const isStunProof = !isEnemy(fighter) || natureOf(fighter).steadfast;
  const status = given === 'stunned' && isStunProof ? 'slowed' : given;
  if (isProof(state, fighter, status) || statusTurnsLeft(state, fighter, status) >= turns) {
    return;
  }
  step.emit({ type: 'statusGained', target, status, endsOn: state.turn + turns });
  if (status === 'stunned') {
    interrupt(step, target);
  }
}

export function endStatus(step: Step, target: number, status: StatusKind): void {
  if (statusTurnsLeft(step.state, fighterById(step.state, target), status) > 0) {
    step.emit({ type: 'statusLost', target, status });
  }
}

function tickStatus(step: Step, target: number, status: StatusKind): void {
  const { state } = step;
  const fighter = findFighter(state, target);
  const { tick } = STATUSES[status];
  if (!fighter || !tick || !isPlaying(step) || !hasStatus(state, fighter, status)) {
    return;
  }
  if (isProof(state, fighter, status)) {
    endStatus(step, target, status);
    return;
  }
  const amount = damageTaken(state, fighter, tick.damage + state.world.depth - 1, tick);
  hurt(step, { target, amount, element: tick.element, cause: status });
}

function recover(step: Step): void {
  const { state } = step;
  for (const enemy of enemiesOf(state)) {
    const { regenerates } = natureOf(enemy);
    if (regenerates && !hasStatus(state, enemy, 'burning')) {
      heal(step, enemy.id, percentOf(enemy.maxHp, regenerates), 'regeneration');
    }
  }
  if (!isHunted(state) && !TICKING.some((status) => hasStatus(state, state.player, status))) {
    heal(step, PLAYER_ID, percentOf(state.player.maxHp, PLAYER.restPercent), 'rest');
  }
}

/** What the end of a turn does to everyone near: burns and poison, then recovery. */
export function passTime(step: Step): void {
  for (const { id } of [...enemiesOf(step.state), step.state.player]) {
    for (const status of TICKING) {
      tickStatus(step, id, status);
    }
  }
  if (isPlaying(step)) {
    recover(step);
  }
}
