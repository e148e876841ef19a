import type { BotDice, Strategy } from '@runelog/core';
import type { Command } from '../commands.ts';
import { carried } from '../queries.ts';
import type { State } from '../state.ts';
import { isUnderAttack } from './danger.ts';
import type { Errand } from './errands.ts';
import { bossBeside, brace, canStand, strike } from './fighting.ts';
import { chooseErrand, isInForest, takeCover } from './hero-errands.ts';
import { useIfCarried, useVial } from './supplies.ts';
import { isIndoors, walkTo } from './walking.ts';

/** With nothing to heal by, or nowhere to step, there is no point in it. */
function retreat(state: State, dice: BotDice): Command | undefined {
  const canHeal = !isInForest(state) || carried(state, 'vial') > 0;
  const cover = canHeal ? takeCover(state) : undefined;
  const step = cover && walkTo(state, cover.goal, dice);
  return step?.[0] === 'move' ? step : undefined;
}

function fight(state: State, errand: Errand, dice: BotDice): Command | undefined {
  if (errand.deed?.[0] === 'enter' || errand.deed?.[0] === 'retire') {
    return errand.deed;
  }
  const isCaughtInOpen = bossBeside(state) && !isIndoors(state, state.player);
  return (canStand(state) && !isCaughtInOpen ? undefined : retreat(state, dice)) ?? strike(state);
}

function work(state: State, errand: Errand, dice: BotDice): Command {
  const healing = isInForest(state) ? useVial(state) : undefined;
  const command =
    useIfCarried(state, 'bloodberry') ?? healing ?? errand.deed ?? walkTo(state, errand.goal, dice);
  return command[0] === 'wait' ? (brace(state) ?? command) : command;
}

/** Plays to win. It remembers nothing, so it can take over from any state. */
export function hero(dice: BotDice): Strategy<State> {
  return (state) => {
    const errand = chooseErrand(state);
    return errand && (isUnderAttack(state) ? fight : work)(state, errand, dice);
  };
}
