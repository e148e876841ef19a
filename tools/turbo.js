// Runs turbo tasks, first installing the dependencies if they are missing or out of date.
// Plain JavaScript, because it runs before anything that could compile TypeScript is there.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @type {(path: string) => number} */
const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(command: string) => void} */
const run = (command) => {
  const { status } = spawnSync(command, {
    shell: true,
    // Standard input is left alone: under `npm start` it belongs to the game.
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  });
  if (status !== 0) {
    process.exit(status ?? 1);
  }
};

if (modifiedAt('node_modules/.package-lock.json') < modifiedAt('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts');
}
run(`turbo run ${process.argv.slice(2).join(' ')}`);
