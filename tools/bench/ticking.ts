// What the benchmarks of both games in real time measure.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command, Game, OpenRun, RunSetup } from '@runelog/core';
import { Lobby } from '@runelog/player';
import { createRun } from '@runelog/store';
import { app, fileHost, medianOf } from './bench-screen.ts';
import { median, milliseconds } from './measure.ts';

const folder = mkdtempSync(join(tmpdir(), 'runelog-bench-'));
process.env.RUNELOG_HOME = folder;
process.on('exit', () => rmSync(folder, { recursive: true }));

function tickMsOf({ clock }: Game): number {
  return 1000 / (clock?.ticksPerSecond ?? 1);
}

export function ticksIn(commands: readonly Command[]): number {
  return commands.filter(([verb]) => verb === 'tick').length;
}

export async function reportRecording(
  game: Game,
  setup: RunSetup,
  commands: readonly Command[],
): Promise<void> {
  const path = join(folder, 'recorded.jsonl');
  const ticks = ticksIn(commands);
  let bytes = 0;
  const recordingMs = await medianOf(async () => {
    const run = await createRun(path, game, setup);
    const start = run.log.source.size;
    const ms = await milliseconds(() => commands.map((command) => run.recording.play(command)));
    bytes = run.log.source.size - start;
    run.close();
    rmSync(path);
    return ms;
  }, 15);
  console.log(`The log grows by ${(bytes / ticks).toFixed(0)} bytes a tick.`);
  const timesReal = (ticks * tickMsOf(game)) / recordingMs;
  console.log(`Recording runs at ${timesReal.toFixed(0)} times real time.`);
}

/** Puts a saved game on screen, starting from this state. */
export async function playFrom(game: Game, seed: string, state: unknown): Promise<OpenRun> {
  const host = await fileHost();
  writeFileSync(join(folder, 'state.json'), JSON.stringify(state));
  const run = await host.begin(game, { seed, state: join(folder, 'state.json') });
  new Lobby(app, host).play(run);
  return run;
}

export function reportFrames(game: Game, times: readonly number[]): void {
  const percents = times
    .map((ms) => (100 * ms) / tickMsOf(game))
    .sort((left, right) => left - right);
  const slow = percents[Math.floor(percents.length * 0.99)] ?? 0;
  console.log(
    `A tick with its frame takes ${median(percents).toFixed(1)}% of a tick's time, and ${slow.toFixed(1)}% at the 99th percentile.`,
  );
}
