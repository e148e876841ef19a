import type { Command } from '../commands/grammar.ts';
import { botDice } from '../dice/bot-dice.ts';
import { UsageError } from '../errors.ts';
import type { Bot, Game, Strategy } from '../game.ts';
import { listed } from '../text.ts';

/** The game's own bots, and `random`, which every game has. */
export function botsOf<State>(game: Game<State>): Record<string, Bot<State>> {
  return { random: (dice) => (state) => dice.pick(game.legal(state)), ...game.bots };
}

export function createBot<State>(game: Game<State>, name: string, seed: string): Strategy<State> {
  const bots = botsOf(game);
  const bot = Object.hasOwn(bots, name) ? bots[name] : undefined;
  if (!bot) {
    const names = listed(Object.keys(bots), 'or');
    throw new UsageError(`${game.id} has no bot named "${name}". Choose ${names}.`);
  }
  return bot(botDice(seed));
}

/** The commands that a strategy chooses as `run` goes on, until the game ends or it stops. */
export function* botCommands<State>(
  run: { readonly game: Game<State>; readonly state: State },
  strategy: Strategy<State>,
): Generator<Command> {
  while (run.game.outcome(run.state) === 'playing') {
    const command = strategy(run.state);
    if (!command) {
      return;
    }
    yield command;
  }
}
