import type { App, Screen } from '../app.ts';
import { keyHelp } from '../display.ts';

export const ROUTINE_TURN_MS = 15;

/** Calls `playTurn` at a pace that can be watched, until it returns false or a key is pressed. */
export function runRoutine(app: App, turnMs: number, playTurn: () => boolean): void {
  const screen: Screen = {
    tickMs: turnMs,
    tick() {
      // Closed first, so that the routine stays stopped if the turn throws or opens a banner.
      app.close(screen);
      runRoutine(app, turnMs, playTurn);
    },
    display: (below) => ({ ...below, keys: keyHelp(['Any key', 'stop']) }),
    press: () => app.close(screen),
    click: () => app.close(screen),
  };
  if (playTurn()) {
    app.open(screen);
  }
}
