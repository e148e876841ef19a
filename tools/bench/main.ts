// npm run bench [-- PART...]. RUNELOG_BUILD names a build other than dist/. See docs/performance.md.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';

const PARTS = ['start', 'commands', 'saves', 'steps', 'hour', 'peers', 'browser'];

const wanted = process.argv.slice(2);
if (!wanted.every((part) => PARTS.includes(part))) {
  console.error(`The parts are: ${PARTS.join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const part of wanted.length > 0 ? wanted : PARTS) {
  console.log(`\n# ${part}`);
  const words = ['--import', 'tsx', `tools/bench/${part}.ts`];
  const { status } = spawnSync(process.execPath, words, { stdio: 'inherit' });
  process.exitCode ||= Number(status !== 0);
}
