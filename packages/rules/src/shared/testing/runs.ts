import { botCommands, createBot, formatCommand, Simulation } from '@runelog/core';
import { range } from '../numbers.ts';

export const seeds = (count) => range(count).map((index) => `test-${index}`);

/** Whole runs of a game, for tests. A bot is stopped at `stepLimit`, unless told otherwise. */
export function runsOf(game, stepLimit?) {
  function started(seed, options = {}, observe?) {
    const run = new Simulation(game, { seed });
    run.start(options, observe);
    return run;
  }

  /** Lets a bot, or a strategy, play on, and throws at a refusal or a fault. */
  function playOn(run, bot, seed, { lastStep = stepLimit, observe } = {}) {
    const strategy = typeof bot === 'string' ? createBot(game, bot, seed) : bot;
    for (const command of botCommands(run, strategy, lastStep)) {
      const result = run.play(command, { observe });
      if (result.kind !== 'accepted') {
        const why = result.reason ?? result.message;
        throw new Error(`On ${seed}, "${formatCommand(command)}": ${why}`);
      }
    }
    return run;
  }

  function played(bot, seed, options = {}, how = {}) {
    return playOn(started(seed, options, how.observe), bot, seed, how);
  }

  return { started, playOn, played };
}
