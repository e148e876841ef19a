import { memorySource, readHeader } from '@runelog/core';
import { taped } from '@runelog/core/testing';
import { App, Lobby, SettingsStore } from '@runelog/player';
import { paint } from '@runelog/player/terminal';
import { designborne } from '@runelog/rules';
import { stateOf } from '../../packages/rules/src/designborne/testing/given.ts';
import { placeOf } from './place-of.ts';

/** Presses keys in an app, clicks, and reads its screen, with no terminal. */
export function driving(app) {
  const frame = (size = { columns: 80, rows: 24 }, isAscii = false) =>
    paint((room) => app.display(room), size, { isAscii });
  const screen = () => frame().toText();
  const spotOf = (text) => {
    const { x, y } = placeOf(screen(), text);
    return frame().spotAt(x, y);
  };
  const settle = async () => {
    // A game's own clock would run to the end of the game, and is left to `tick`.
    while (app.tickMs !== undefined && !app.top.interrupt) {
      await app.tick();
    }
  };
  return {
    app,
    frame,
    screen,
    settle,
    /** Lets a running clock tick so many times. */
    async tick(count = 1) {
      for (let tick = 0; tick < count && app.tickMs !== undefined; tick += 1) {
        await app.tick();
      }
    },
    /** Each key in turn, waiting out whatever it sets going. */
    async press(...keys) {
      for (const key of keys) {
        await app.press(key);
        await settle();
      }
    },
    /** Each text or pattern in turn, where it is on screen. */
    async click(...texts) {
      for (const text of texts) {
        await app.click(spotOf(text));
        await settle();
      }
    },
    hover: (text) => app.hover(spotOf(text)),
  };
}

/** A run in memory, on screen. `buzzes` counts the times that the buzzer sounded. */
export function playing(game, setup, seenHints = { has: () => true, add() {} }, settings = {}) {
  const tape = taped(game, { mode: 'frozen', ...setup });
  const log = readHeader(memorySource('test.jsonl', tape.text));
  const app = new App();
  const file = { name: 'settings.json', read: () => JSON.stringify(settings), write() {} };
  const sounds = [];
  const host = {
    games: [game],
    seenHints,
    settings: new SettingsStore(file, [game]),
    saves: async () => [],
    react: (effects) => sounds.push(...effects.flatMap(({ sound }) => sound ?? [])),
  };
  new Lobby(app, host).play({ recording: tape.recording, log, notices: [], close() {} });
  const commands = () => [...tape.text.matchAll(/"cmd":"([^"]*)"/g)].map(([, command]) => command);
  return {
    ...driving(app),
    tape,
    commands,
    state: () => tape.recording.state,
    sounds,
    buzzes: () => sounds.filter((sound) => sound === 'buzz').length,
  };
}

/** Designborne on screen, in a world drawn as for a scenario. */
export function playingIn(drawing, options, settings) {
  const from = { state: stateOf(drawing, options), n: 0, key: 0 };
  return playing(designborne, { from }, undefined, settings);
}
