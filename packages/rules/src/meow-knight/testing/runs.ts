import { botCommands, createBot, Simulation } from '@runelog/core';
import type { Event } from '../events.ts';
import { meowKnight } from '../game.ts';
import type { State } from '../state.ts';

/** Lets a bot play until it stops or the game ends, and throws at a refusal or a fault. */
export function played(bot: string, seed: string, start: string): Simulation<State, Event> {
  const run = new Simulation(meowKnight, { seed });
  run.start({ start });
  for (const command of botCommands(run, createBot(meowKnight, bot, seed))) {
    const { kind } = run.play(command);
    if (kind !== 'accepted') {
      throw new Error(`${seed}, "${command.join(' ')}": ${kind}`);
    }
  }
  return run;
}
