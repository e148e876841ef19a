// One contestant on one workload, in a process of its own. It prints the steps it takes a second.
import { readFileSync } from 'node:fs';
import { copyState, sameJson } from '@runelog/core';
import { designborne } from '@runelog/rules';
import arena from '../arena.js';
import { OWN } from './own.js';

const [name, path] = process.argv.slice(2);
const contestant = OWN[name] ?? (await import('./others.js')).OTHERS[name];
const { id, runs } = JSON.parse(readFileSync(path, 'utf8'));
const game = [arena, designborne].find((each) => each.id === id);

async function stepsPerSecond() {
  let [ms, steps] = [0, 0];
  for (const run of runs) {
    const play = contestant(game, { ...run, start: copyState(run.start) });
    const start = performance.now();
    const state = await play();
    ms += performance.now() - start;
    steps += run.commands.length;
    if (!sameJson(state, run.end)) {
      throw new Error(`${name} did not reach the same world, with the seed ${run.seed}`);
    }
  }
  return (1000 * steps) / ms;
}

// The best of as many passes as are begun in two seconds, since the first is partly spent compiling.
const rates = [await stepsPerSecond()];
while (performance.now() < 2000) {
  rates.push(await stepsPerSecond());
}
console.log(Math.max(...rates));
