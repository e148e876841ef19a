import type { Command } from '../commands/grammar.ts';
import { checkCommand } from '../commands/parse.ts';
import { botDice } from '../dice/bot-dice.ts';
import { messageOf, UsageError } from '../errors.ts';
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
  const strategy = bot(botDice(seed));
  return (state) => {
    try {
      const command = strategy(state);
      return command && checkCommand(game.commands, command);
    } catch (error) {
      throw new UsageError(`The bot ${name} failed, with the seed ${seed}: ${messageOf(error)}`, {
        cause: error,
      });
    }
  };
}

export const DEFAULT_BOT_STEPS = 100_000;

/** A bot that is refused, or faults, this many times in a row is stuck. */
const MOST_SETBACKS = 20;

/** The commands that a strategy chooses as `run` goes on, until the game ends or it stops. */
export function* botCommands<State>(
  run: { readonly game: Game<State>; readonly state: State; readonly n: number },
  strategy: Strategy<State>,
  lastStep = DEFAULT_BOT_STEPS,
): Generator<Command> {
  let setbacks = 0;
  while (
    run.n < lastStep &&
    setbacks < MOST_SETBACKS &&
    run.game.outcome(run.state) === 'playing'
  ) {
    const { n } = run;
    const command = strategy(run.state);
    if (!command) {
      return;
    }
    yield command;
    setbacks = run.n > n ? 0 : setbacks + 1;
  }
}
