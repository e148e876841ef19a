import { sameCell, toward } from '../../shared/grid.ts';
import { referee } from '../../shared/rulings.ts';
import type { Command } from '../commands.ts';
import type { Step } from '../events.ts';
import { isHunted, lootAt, stepTurns } from '../queries.ts';
import type { State } from '../state.ts';
import { attack, use } from './combat.ts';
import { actEnemies } from './enemies.ts';
import { isPlaying } from './harm.ts';
import { depart } from './journey.ts';
import { equip, switchLoadout, unequip } from './loadouts.ts';
import { move, wait } from './movement.ts';
import { noticePlayer } from './noticing.ts';
import { passTime } from './statuses.ts';
import { settle } from './surroundings.ts';
import { buy, seeHealer, sell, train } from './town.ts';

export const { refusalOf, accepted, carryOut } = referee<State, Command, Step>({
  move,
  wait,
  attack,
  use,
  switch: switchLoadout,
  equip,
  unequip,
  buy,
  sell,
  heal: seeHealer,
  train,
  depart,
});

const FREE_VERBS: readonly Command[0][] = ['buy', 'sell', 'heal', 'train', 'depart'];

/** How many turns the world gets after a command. */
function turnsTaken(state: State, command: Command): number {
  if (command[0] === 'move') {
    return stepTurns(state, state.player, toward(state.player, command[1]));
  }
  if (command[0] === 'equip' || command[0] === 'unequip') {
    return isHunted(state) ? 1 : 0;
  }
  return FREE_VERBS.includes(command[0]) ? 0 : 1;
}

function passTurn(step: Step, hasPlayerActed: boolean): void {
  const { x, y } = step.state.player;
  actEnemies(step, hasPlayerActed);
  passTime(step);
  if (!isPlaying(step)) {
    return;
  }
  const { player } = step.state;
  if (!sameCell(player, { x, y }) || lootAt(step.state, player)) {
    settle(step);
  }
  // Noticing comes last, so an enemy never strikes on the turn that it wakes by itself.
  noticePlayer(step);
  step.emit({ type: 'turnEnded' });
}

export function decide(step: Step, command: Command): string | undefined {
  const turns = turnsTaken(step.state, command);
  const refusal = carryOut(step, command);
  if (refusal) {
    return refusal;
  }
  if (isPlaying(step)) {
    settle(step);
  }
  for (let turn = 0; turn < turns && isPlaying(step); turn += 1) {
    passTurn(step, turn === 0);
  }
  return undefined;
}
