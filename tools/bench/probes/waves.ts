// Lane Defence at its busiest, and beyond.
import { type Command, copyState } from '@runelog/core';
import { laneDefence as game } from '@runelog/rules';
import type { State } from '../../../packages/rules/src/lane-defence/state.ts';
import { median, milliseconds, repeated } from '../measure.ts';
import { begun, type Stretch, ticksIn } from './stretch.ts';

/** Few enough that the projectiles are still in flight. */
const CROWD_TICKS = 3;
const UNDYING = { hp: 1e9, maxHp: 1e9 };
const ROUNDS = 150;

interface Wave extends Stretch {
  readonly commands: Command[];
  /** Mobs and projectiles, summed over its ticks. */
  load: number;
}

export interface Crowd {
  readonly mobs: number;
  readonly shots: number;
  readonly microseconds: number;
}

/** The wave with the most on the field in an average tick. */
export function busiestWave({ setup, commands }: Stretch): Stretch {
  const simulation = begun(game, setup);
  const waves: Wave[] = [];
  for (const command of commands) {
    const { state, n, key } = simulation;
    const wave = waves[state.wave] ?? {
      setup: { seed: setup.seed, from: { state: copyState(state), n, key } },
      commands: [],
      load: 0,
    };
    waves[state.wave] = wave;
    wave.commands.push(command);
    wave.load += command[0] === 'tick' ? state.mobs.length + state.shots.length : 0;
    simulation.play(command);
  }
  const meanLoad = (wave: Wave): number => wave.load / ticksIn(wave);
  return waves.reduce((most, wave) => (meanLoad(wave) > meanLoad(most) ? wave : most));
}

/** The wave's fullest moment, with each mob and projectile there so many times, and none to die. */
function crowded(wave: Stretch, times: number): State {
  const simulation = begun(game, wave.setup);
  const load = ({ mobs, shots }: State): number => mobs.length * shots.length;
  let state = copyState(simulation.state);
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

export async function crowdOf(wave: Stretch, times: number): Promise<Crowd> {
  const state = crowded(wave, times);
  const rounds = await repeated(ROUNDS, () => {
    const simulation = begun(game, { seed: wave.setup.seed, from: { state, n: 0, key: 0 } });
    return milliseconds(() => {
      for (let tick = 0; tick < CROWD_TICKS; tick += 1) {
        const result = simulation.play(['tick']);
        if (result.kind === 'fault') {
          throw result.error;
        }
      }
    });
  });
  const microseconds = (median(rounds) * 1000) / CROWD_TICKS;
  return { mobs: state.mobs.length, shots: state.shots.length, microseconds };
}
