// Preloaded into a measured process, which then tells its peak memory in kB on descriptor 3.
const { readFileSync, writeSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

// On Linux maxRSS would start from the size of the process that started this one.
const peak = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]
    : process.resourceUsage().maxRSS;

if (isMainThread) {
  process.on('exit', () => writeSync(3, `${peak()}`));
}
