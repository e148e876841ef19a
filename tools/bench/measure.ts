import { spawnSync } from 'node:child_process';
import { spawn as spawnInTerminal } from '@lydell/node-pty';

export function median(values: readonly number[]): number {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)] ?? 0;
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export interface Cost {
  readonly ms: number;
  readonly peakMegabytes: number;
}

const REPORT_PEAK = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs Node with these arguments, as often as fits in about two seconds, and takes the median. */
export function processCost(wordsFor: (round: number) => string[]): Cost {
  const costs: Cost[] = [];
  const deadline = performance.now() + 2000;
  do {
    const words = ['--import', REPORT_PEAK, ...wordsFor(costs.length)];
    const start = performance.now();
    const { output, status } = spawnSync(process.execPath, words, {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    });
    // 1 is a finding, such as "no match".
    if (status !== 0 && status !== 1) {
      throw new Error(`${words.slice(2).join(' ')} failed: ${output[2]}`);
    }
    costs.push({ ms: performance.now() - start, peakMegabytes: Number(output[3]) / 1024 });
  } while (performance.now() < deadline);
  return {
    ms: median(costs.map(({ ms }) => ms)),
    peakMegabytes: median(costs.map((cost) => cost.peakMegabytes)),
  };
}

const FIRST_FRAME_ROUNDS = 15;

/** From starting a new game in a pseudo-terminal until its key bar has been drawn. */
export async function firstFrameTimes(bin: string, home: string): Promise<number[]> {
  const times: number[] = [];
  while (times.length < FIRST_FRAME_ROUNDS) {
    const start = performance.now();
    const env = { ...process.env, RUNELOG_HOME: home };
    const child = spawnInTerminal(process.execPath, [bin, 'play', 'designborne', '--seed', '1'], {
      cols: 80,
      rows: 24,
      env,
    });
    await new Promise((resolve) => child.onData((data) => data.includes('pause') && resolve(data)));
    times.push(performance.now() - start);
    child.kill();
    await new Promise((resolve) => child.onExit(resolve));
  }
  return times;
}
