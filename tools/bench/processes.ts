// Whatever is timed runs as built code in a process of its own, with no TypeScript loader.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { bundling } from '../rolldown.config.ts';

export const BUILD = resolve(process.env.RUNELOG_BUILD ?? 'dist');
export const BIN = join(BUILD, 'runelog.js');

export const scratch = mkdtempSync(join(tmpdir(), 'runelog-bench-'));
process.env.RUNELOG_HOME = join(scratch, 'home');
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export interface Cost {
  readonly ms: number;
  readonly peakMegabytes: number;
}

/** The most that a process may hold. */
export const MOST_MEGABYTES = 200;

const REPORT_PEAK = resolve('tools/bench/report-peak.cjs');

/** Runs Node with these arguments. Its output is thrown away, unless it is wanted. */
export function runNode(
  words: readonly (string | number)[],
  { status: expected = 0, keepsOutput = false } = {},
): Cost & { output: string } {
  const start = performance.now();
  const { output, status } = spawnSync(
    process.execPath,
    ['--require', REPORT_PEAK, ...words.map(String)],
    { stdio: ['ignore', keepsOutput ? 'pipe' : 'ignore', 'pipe', 'pipe'] },
  );
  const ms = performance.now() - start;
  if (status !== expected) {
    throw new Error(`${words.join(' ')} exited with ${status}: ${output[2]}`);
  }
  return { ms, peakMegabytes: Number(output[3]) / 1024, output: `${output[1]}` };
}

/**
 * Bundles a file of probes/ as the command is bundled. The result runs it on an input, and gives
 * the figures that it printed.
 */
export async function probe<Input, Figures>(
  name: string,
): Promise<(input: Input) => Figures & Pick<Cost, 'peakMegabytes'>> {
  const dir = join(scratch, name);
  const input = { ...bundling.input, [name]: `tools/bench/probes/${name}.ts` };
  await build({ ...bundling, input, output: { ...bundling.output, dir } });
  writeFileSync(join(dir, 'package.json'), '{ "type": "module" }');
  return (given) => {
    const words = [join(dir, `${name}.js`), JSON.stringify(given)];
    const { output, peakMegabytes } = runNode(words, { keepsOutput: true });
    return { ...JSON.parse(output), peakMegabytes };
  };
}
