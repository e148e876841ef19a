import { memorySource, readHeader } from '@runelog/core';
import { taped } from '@runelog/core/testing';
import { App, openRun } from '@runelog/player';
import { paint } from '@runelog/player/terminal';
import { designborne } from '@runelog/rules';
import { stateOf } from '../../packages/rules/src/designborne/testing/given.ts';

/** Presses keys in an app and reads its screen, with no terminal. */
export function driving(app) {
  const frame = (size = { columns: 80, rows: 24 }, isAscii = false) =>
    paint((room) => app.display(room), size, isAscii);
  return {
    app,
    frame,
    screen: () => frame().toText(),
    /** Each key in turn, waiting out whatever it sets going. */
    async press(...keys) {
      for (const key of keys) {
        await app.press(key);
        while (app.tickMs !== undefined) {
          await app.tick();
        }
      }
    },
  };
}

export function playing(game, setup, seenHints = { has: () => true, add() {} }) {
  const tape = taped(game, { mode: 'frozen', ...setup });
  const log = readHeader(memorySource('test.jsonl', tape.text));
  const app = new App();
  openRun(app, { games: [game], seenHints }, { recording: tape.recording, log, notices: [] });
  const commands = () => [...tape.text.matchAll(/"cmd":"([^"]*)"/g)].map(([, command]) => command);
  return { ...driving(app), tape, commands, state: () => tape.recording.state };
}

/** Designborne on screen, in a world drawn as for a scenario. */
export function playingIn(drawing, options) {
  return playing(designborne, { from: { state: stateOf(drawing, options), n: 0, key: 0 } });
}
