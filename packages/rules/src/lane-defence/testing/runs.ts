import { botCommands, createBot, Simulation } from '@runelog/core';
import { laneDefence } from '../game.ts';

export function started(seed, level = 'ice') {
  const run = new Simulation(laneDefence, { seed });
  run.start({ level });
  return run;
}

/** Lets a bot, or a strategy, play a whole level, and throws at a refusal or a fault. */
export function played(bot, seed, level = 'ice', observe?) {
  const run = started(seed, level);
  const strategy = typeof bot === 'string' ? createBot(laneDefence, bot, seed) : bot;
  for (const command of botCommands(run, strategy, 30_000)) {
    const result = run.play(command, { observe });
    if (result.kind !== 'accepted') {
      throw new Error(`${seed}, "${command.join(' ')}": ${result.reason ?? result.message}`);
    }
  }
  return run;
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => `test-${index}`);
