import { botCommands, createBot, Simulation } from '@runelog/core';
import { wayfarer } from '../game.ts';

export function started(seed, options = {}, mode = 'private') {
  const run = new Simulation(wayfarer, { seed, mode });
  return { run, opening: run.start(options) };
}

/** Lets a bot play to the end, or to a step, and throws at a refusal or a fault. */
export function played(seed, bot, options = {}, lastStep = 8000) {
  const { run } = started(seed, options);
  for (const command of botCommands(run, createBot(wayfarer, bot, seed), lastStep)) {
    const result = run.play(command);
    if (result.kind !== 'accepted') {
      throw new Error(
        `${bot} on ${seed}, "${command.join(' ')}": ${result.reason ?? result.message}`,
      );
    }
  }
  return run;
}
