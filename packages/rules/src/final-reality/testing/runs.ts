import { botCommands, createBot, Simulation } from '@runelog/core';
import { expect } from 'vitest';
import { finalReality } from '../game.ts';

export function started(seed, mode = 'battle', observe?) {
  const run = new Simulation(finalReality, { seed });
  run.start({ mode }, observe);
  return run;
}

/** Lets a bot play a whole game, and fails at a refusal or a fault. */
export function played(bot, seed, mode = 'battle', observe?) {
  const run = started(seed, mode, observe);
  for (const command of botCommands(run, createBot(finalReality, bot, seed), 5000)) {
    const result = run.play(command, { observe });
    if (result.kind !== 'accepted') {
      expect.fail(`${bot} on ${seed}, "${command.join(' ')}": ${JSON.stringify(result)}`);
    }
  }
  return run;
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => `test-${index}`);
