import { expose } from 'comlink';
import { Jobs } from './jobs.ts';

let toldPercent = 0;

/** Sent bare: a call through Comlink uses `Math.random`, which `verify` would lay on the rules. */
function tellProgress(fraction: number): void {
  const percent = Math.floor(fraction * 100);
  if (percent !== toldPercent) {
    toldPercent = percent;
    postMessage({ percent });
  }
}

expose(new Jobs(tellProgress));
postMessage({ isReady: true });
