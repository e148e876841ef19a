// A bot plays saved games at the keyboard, one after another, as fast as the screens go.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  botCommands,
  copyState,
  createBot,
  type Game,
  type OpenRun,
  Simulation,
  type Strategy,
} from '@runelog/core';
import { Lobby, Session } from '@runelog/player';
import type { State } from '../../../packages/rules/src/meow-knight/state.ts';
import { median, percentile } from '../measure.ts';
import type { Subject } from '../subjects.ts';
import { answer } from './io.ts';
import { Keyboard, type Times } from './keyboard.ts';
import { app, fileHost } from './screen.ts';

export interface Input {
  readonly subject: Subject;
  readonly steps: number;
  /** The keys that may give a bot's command. */
  readonly playing: readonly string[];
  /** Keys that play nothing, such as those of menus. One is pressed every `looksEvery` steps. */
  readonly looking: readonly string[];
  readonly looksEvery: number;
}

export interface Spread {
  readonly count: number;
  readonly median: number;
  readonly slow: number;
}

export type Figures = Readonly<Record<keyof Times, Spread>>;

const host = await fileHost();
const lobby = new Lobby(app, host);

/** The Frog Wizard at its fiercest, with a knight who cannot fall, and runs and jumps but never strikes. */
async function endlessFight(game: Game, seed: string): Promise<[OpenRun, Strategy<unknown>]> {
  const simulation = new Simulation(game, { seed });
  simulation.start({ start: 'frog-wizard' });
  const { foes, knight, ...rest } = copyState(simulation.state) as State;
  const undying = { ...knight, hp: 1e9, maxHp: 1e9 };
  const state = join(process.env.RUNELOG_HOME ?? '', 'fight.json');
  const fierce = foes.map((foe) => ({ ...foe, hp: 1 }));
  writeFileSync(state, JSON.stringify({ ...rest, foes: fierce, knight: undying }));
  const run = await host.begin(game, { seed, state });
  const buttons = ['right', 'jump', 'left', 'jump'];
  return [run, () => ['tick', buttons[Math.floor(run.recording.n / 20) % 4] ?? '']];
}

/** After one climb, Meow Knight's hour goes to its fullest screen, and into one long log. */
async function nthRun(
  { id, bot, options }: Subject,
  index: number,
): Promise<[OpenRun, Strategy<unknown>]> {
  const game = host.games.find((each) => each.id === id) as Game;
  const seed = `bench-${index + 1}`;
  return id === 'meow-knight' && index > 0
    ? endlessFight(game, seed)
    : [await host.newRun(game, { seed, options }), createBot(game, bot, seed)];
}

function spreadOf(times: readonly number[]): Spread {
  return { count: times.length, median: median(times), slow: percentile(times, 99) };
}

await answer(async ({ subject, steps, playing, looking, looksEvery }: Input): Promise<Figures> => {
  const times: Times = { keys: [], ticks: [] };
  host.settings.set('animation', 'off');
  host.settings.set('sound', false);
  for (let index = 0, left = steps; left > 0; index += 1) {
    const [run, strategy] = await nthRun(subject, index);
    const { recording } = run;
    const keyboard = new Keyboard(lobby, new Session(run), times);
    for (const command of botCommands(recording, strategy, left)) {
      if (recording.n % looksEvery === 0) {
        await keyboard.press(looking[(recording.n / looksEvery) % looking.length] ?? '');
        await keyboard.backToGame('escape');
      }
      await keyboard.play(command, playing);
    }
    if (recording.n === 0) {
      throw new Error(`The keys did not play ${subject.id}`);
    }
    left -= recording.n;
  }
  app.closeAll();
  return { keys: spreadOf(times.keys), ticks: spreadOf(times.ticks) };
});
