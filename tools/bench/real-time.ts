// Lane Defence against its budgets. Alone: npx tsx tools/bench/real-time.ts
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { botCommands, type Command, copyState, createBot, Simulation } from '@runelog/core';
import { Lobby } from '@runelog/player';
import { laneDefence as game } from '@runelog/rules';
import { createRun } from '@runelog/store';
import type { State } from '../../packages/rules/src/lane-defence/state.ts';
import { app, fileHost, frame, medianOf } from './bench-screen.ts';
import { median, milliseconds } from './measure.ts';

const SEED = 'bench';
const TICK: Command = ['tick'];
const TICK_MS = 100;
const CROWDINGS = [1, 10, 100];
/** Few enough that the projectiles are still in flight. */
const CROWD_TICKS = 3;
const UNDYING = { hp: 1e9, maxHp: 1e9 };
const ROUNDS = 15;

interface Wave {
  readonly number: number;
  readonly from: { state: State; n: number; key: number };
  readonly commands: Command[];
  /** Mobs and projectiles, summed over its ticks. */
  load: number;
}

/** Of the waves of a Lava run by `hero`, the one with the most on the field in an average tick. */
function busiestWave(): Wave {
  const simulation = new Simulation(game, { seed: SEED });
  const waves: Wave[] = [];
  simulation.start({ level: 'lava' });
  for (const command of botCommands(simulation, createBot(game, 'hero', SEED))) {
    const { state, n, key } = simulation;
    const from = (): Wave['from'] => ({ state: copyState(state), n, key });
    const wave = waves[state.wave] ?? { number: state.wave, from: from(), commands: [], load: 0 };
    waves[state.wave] = wave;
    wave.commands.push(command);
    wave.load += command[0] === 'tick' ? state.mobs.length + state.shots.length : 0;
    simulation.play(command);
  }
  const meanLoad = (wave: Wave): number => wave.load / ticksIn(wave);
  return waves.reduce((most, wave) => (meanLoad(wave) > meanLoad(most) ? wave : most));
}

function ticksIn({ commands }: Wave): number {
  return commands.filter(([verb]) => verb === 'tick').length;
}

const folder = mkdtempSync(join(tmpdir(), 'runelog-bench-'));
process.env.RUNELOG_HOME = folder;
const wave = busiestWave();
const setup = { seed: SEED, from: wave.from };
let logs = 0;
let bytes = 0;

const recordingMs = await medianOf(async () => {
  logs += 1;
  const run = await createRun(join(folder, `${logs}.jsonl`), game, setup);
  const start = run.log.source.size;
  const ms = await milliseconds(() => wave.commands.map((command) => run.recording.play(command)));
  bytes = run.log.source.size - start;
  run.close();
  return ms;
}, ROUNDS);

/** The bot's building is played unseen, and each tick is the player's own, with its frame. */
async function tickAndFrameTimes(): Promise<number[]> {
  const host = await fileHost();
  writeFileSync(join(folder, 'wave.json'), JSON.stringify(wave.from.state));
  const run = await host.begin(game, { seed: SEED, state: join(folder, 'wave.json') });
  new Lobby(app, host).play(run);
  const playScreen = app.top;
  const times: number[] = [];
  await app.press('space');
  for (const command of wave.commands) {
    if (command[0] !== 'tick') {
      run.recording.play(command);
    } else if (app.tickMs !== undefined) {
      times.push(await milliseconds(() => app.tick().then(frame)));
    }
    await (app.top !== playScreen && app.press('escape'));
  }
  app.closeAll();
  return times.sort((left, right) => left - right);
}

/** The wave's fullest moment, with each mob and projectile there so many times, and none to die. */
function crowded(times: number): State {
  const simulation = new Simulation(game, setup);
  const load = ({ mobs, shots }: State): number => mobs.length * shots.length;
  let state = wave.from.state;
  for (const command of wave.commands) {
    simulation.play(command);
    state = load(simulation.state) > load(state) ? copyState(simulation.state) : state;
  }
  let { nextId } = state;
  const multiplied = <Thing>(things: Thing[], changes = {}): Thing[] =>
    things.flatMap((thing) =>
      Array.from({ length: times }, () => ({ ...copyState(thing), ...changes, id: nextId++ })),
    );
  const [mobs, shots] = [multiplied(state.mobs, UNDYING), multiplied(state.shots)];
  const towers = state.towers.map((tower) => ({ ...tower, ...UNDYING }));
  const spawned = state.totals.spawned + mobs.length - state.mobs.length;
  return { ...state, mobs, shots, towers, nextId, totals: { ...state.totals, spawned } };
}

function crowdMs(state: State): Promise<number> {
  return medianOf(() => {
    const simulation = new Simulation(game, { seed: SEED, from: { state, n: 0, key: 0 } });
    return milliseconds(() => {
      for (let tick = 0; tick < CROWD_TICKS; tick += 1) {
        const result = simulation.play(TICK);
        if (result.kind === 'fault') {
          throw result.error;
        }
      }
    });
  }, ROUNDS * 10);
}

const ticks = ticksIn(wave);
const frames = await tickAndFrameTimes();
const slowFrame = frames[Math.floor(frames.length * 0.99)] ?? 0;
console.log(
  `Lava, wave ${wave.number}: ${ticks} ticks, with ${(wave.load / ticks).toFixed(0)} mobs and projectiles on average.`,
);
console.log(`The log grows by ${(bytes / ticks).toFixed(0)} bytes a tick.`);
console.log(`Recording runs at ${((ticks * TICK_MS) / recordingMs).toFixed(0)} times real time.`);
console.log(
  `A tick with its frame takes ${median(frames).toFixed(1)}% of a tick's time, and ${slowFrame.toFixed(1)}% at the 99th percentile.`,
);
let before: number | undefined;
for (const state of CROWDINGS.map(crowded)) {
  const ms = await crowdMs(state);
  const crowd = `${state.mobs.length} mobs and ${state.shots.length} projectiles`;
  const ratio = before === undefined ? '' : `, ${(ms / before).toFixed(1)} times the last`;
  console.log(`${crowd}: ${((ms * 1000) / CROWD_TICKS).toFixed(0)} µs a tick${ratio}.`);
  before = ms;
}
rmSync(folder, { recursive: true });
