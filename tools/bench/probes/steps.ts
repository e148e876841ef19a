// What a step costs, with neither a bot's thinking nor the creation of the world.
import { rmSync } from 'node:fs';
import type { Command, Game, WorldMode } from '@runelog/core';
import { games, laneDefence } from '@runelog/rules';
import { createRun } from '@runelog/store';
import { median, milliseconds, repeated } from '../measure.ts';
import { GAMES } from '../subjects.ts';
import { answer } from './io.ts';
import { begun, botRun, type Stretch, ticksIn } from './stretch.ts';
import { busiestWave, type Crowd, crowdOf } from './waves.ts';

export interface StepCost {
  readonly name: string;
  readonly steps: number;
  readonly microseconds: readonly [headless: number, frozen: number, recorded: number];
  readonly startBytes: number;
  readonly stepBytes: number;
  /** How much faster than a game in real time it is recorded. */
  readonly timesReal?: number;
}

export interface Figures {
  readonly costs: readonly StepCost[];
  readonly crowds: readonly Crowd[];
}

const ROUNDS = 25;
const MOST_MS = 500;

async function costOf(name: string, game: Game, stretch: Stretch, path: string): Promise<StepCost> {
  const { setup, commands } = stretch;
  const steps = commands.length;
  const sizes = { start: 0, end: 0 };
  const playAll = (run: { play(command: Command): unknown }): Promise<number> =>
    milliseconds(() => {
      for (const command of commands) {
        run.play(command);
      }
    });
  const simulated = async (mode: WorldMode): Promise<number> =>
    median(await repeated(ROUNDS, () => playAll(begun(game, setup, mode)), MOST_MS));
  const record = async (): Promise<number> => {
    const { recording, log, close } = await createRun(path, game, setup);
    sizes.start = log.source.size;
    const ms = await playAll(recording);
    sizes.end = log.source.size;
    close();
    rmSync(path);
    return ms;
  };
  const perStep = (ms: number): number => (ms * 1000) / steps;
  const headless = await simulated('private');
  const recorded = median(await repeated(ROUNDS, record, MOST_MS));
  return {
    name,
    steps,
    microseconds: [perStep(headless), perStep(await simulated('frozen')), perStep(recorded)],
    startBytes: sizes.start,
    stepBytes: (sizes.end - sizes.start) / steps,
    timesReal: game.clock && (ticksIn(stretch) * 1000) / game.clock.ticksPerSecond / recorded,
  };
}

await answer(async (path: string): Promise<Figures> => {
  const costs: StepCost[] = [];
  const crowds: Crowd[] = [];
  for (const subject of GAMES) {
    const game = games.find(({ id }) => id === subject.id) as Game;
    const run = botRun(game, subject);
    costs.push(await costOf(game.id, game, run, path));
    if (game === laneDefence) {
      const wave = busiestWave(run);
      costs.push(await costOf('lane-defence, busiest wave', game, wave, path));
      crowds.push(...(await repeated(3, (power) => crowdOf(wave, 10 ** power))));
    }
  }
  return { costs, crowds };
});
