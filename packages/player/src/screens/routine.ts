import type { App, Screen } from '../app.ts';
import { keyHelp } from '../display.ts';

const TURN_MS = 15;

/** Calls `playTurn` at a pace that can be watched, until it returns false or a key is pressed. */
export function runRoutine(app: App, playTurn: () => boolean): void {
  const screen: Screen = {
    tickMs: TURN_MS,
    tick() {
      // Closed first, so that the routine stays stopped if the turn throws or opens a banner.
      app.close(screen);
      runRoutine(app, playTurn);
    },
    display: (below) => ({ ...below, keys: keyHelp(['Any key', 'stop']) }),
    press: () => app.close(screen),
  };
  if (playTurn()) {
    app.open(screen);
  }
}
