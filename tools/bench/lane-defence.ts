// Lane Defence against its budgets. Alone: npx tsx tools/bench/lane-defence.ts
import { botCommands, type Command, copyState, createBot, Simulation } from '@runelog/core';
import { laneDefence as game } from '@runelog/rules';
import type { State } from '../../packages/rules/src/lane-defence/state.ts';
import { app, frame, medianOf } from './bench-screen.ts';
import { milliseconds } from './measure.ts';
import { playFrom, reportFrames, reportRecording, ticksIn } from './ticking.ts';

const SEED = 'bench';
const TICK: Command = ['tick'];
const CROWDINGS = [1, 10, 100];
/** Few enough that the projectiles are still in flight. */
const CROWD_TICKS = 3;
const UNDYING = { hp: 1e9, maxHp: 1e9 };
const ROUNDS = 150;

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
  const meanLoad = (wave: Wave): number => wave.load / ticksIn(wave.commands);
  return waves.reduce((most, wave) => (meanLoad(wave) > meanLoad(most) ? wave : most));
}

const wave = busiestWave();
const setup = { seed: SEED, from: wave.from };

/** The bot's building is played unseen, and each tick is the player's own, with its frame. */
async function tickAndFrameTimes(): Promise<number[]> {
  const run = await playFrom(game, SEED, wave.from.state);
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
  return times;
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
  }, ROUNDS);
}

const ticks = ticksIn(wave.commands);
console.log(
  `Lava, wave ${wave.number}: ${ticks} ticks, with ${(wave.load / ticks).toFixed(0)} mobs and projectiles on average.`,
);
await reportRecording(game, setup, wave.commands);
reportFrames(game, await tickAndFrameTimes());
let before: number | undefined;
for (const state of CROWDINGS.map(crowded)) {
  const ms = await crowdMs(state);
  const crowd = `${state.mobs.length} mobs and ${state.shots.length} projectiles`;
  const ratio = before === undefined ? '' : `, ${(ms / before).toFixed(1)} times the last`;
  console.log(`${crowd}: ${((ms * 1000) / CROWD_TICKS).toFixed(0)} µs a tick${ratio}.`);
  before = ms;
}
