import { referee } from '../../shared/rulings.ts';
import type { Command } from '../commands.ts';
import { PLAYER } from '../content/player.ts';
import type { Step } from '../events.ts';
import type { State } from '../state.ts';
import { attack } from './combat.ts';
import { actEnemies, alertFollowers } from './enemies.ts';
import { enter, retire, unlock } from './gates.ts';
import { drink, drop, restoreStamina, take, use } from './items.ts';
import { move, wait } from './movement.ts';
import { countFocusDown, focus, slam, stab } from './skills.ts';
import { rollSpawners } from './spawning.ts';
import { buy, sell } from './trade.ts';
import { passWeather } from './weather.ts';

export const { refusalOf, accepted, carryOut } = referee<State, Command, Step>({
  move,
  wait,
  attack,
  focus,
  stab,
  slam,
  take,
  drop,
  use,
  drink,
  unlock,
  enter,
  buy,
  sell,
  retire,
});

export function decide(step: Step, command: Command): string | undefined {
  const refusal = carryOut(step, command);
  if (refusal) {
    return refusal;
  }
  if (isPlaying(step)) {
    actEnemies(step);
  }
  if (isPlaying(step)) {
    endTurn(step, command);
  }
  return undefined;
}

function isPlaying(step: Step): boolean {
  return step.state.outcome === 'playing';
}

function endTurn(step: Step, [verb]: Command): void {
  rollSpawners(step);
  alertFollowers(step);
  passWeather(step);
  restoreStamina(step, PLAYER.staminaPercentPerTurn, 'turn');
  // Focus lasts for the five turns after the one that it took.
  if (verb !== 'focus') {
    countFocusDown(step);
  }
  step.emit({ type: 'turnEnded', turn: step.state.turn });
}
