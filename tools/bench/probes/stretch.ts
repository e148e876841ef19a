import {
  botCommands,
  type Command,
  checkOptions,
  createBot,
  type Game,
  type RunSetup,
  Simulation,
  type WorldMode,
} from '@runelog/core';
import type { Subject } from '../subjects.ts';

/** Commands, and where they start. */
export interface Stretch {
  readonly setup: RunSetup;
  readonly commands: readonly Command[];
}

export function begun<State>(
  game: Game<State>,
  setup: RunSetup,
  mode?: WorldMode,
): Simulation<State> {
  const simulation = new Simulation(game, { ...setup, mode }) as Simulation<State>;
  if (!setup.from) {
    simulation.start(checkOptions(game, setup.options ?? {}));
  }
  return simulation;
}

export function botRun(game: Game, { bot, options }: Subject): Stretch {
  const setup = { seed: 'bench', options };
  const simulation = begun(game, setup);
  const commands: Command[] = [];
  for (const command of botCommands(simulation, createBot(game, bot, setup.seed))) {
    simulation.play(command);
    commands.push(command);
  }
  return { setup, commands };
}

export function ticksIn({ commands }: Stretch): number {
  return commands.filter(([verb]) => verb === 'tick').length;
}
