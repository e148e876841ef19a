// Meow Knight against its budgets. Alone: npx tsx --expose-gc tools/bench/meow-knight.ts
import { botCommands, type Command, copyState, createBot, Simulation } from '@runelog/core';
import { meowKnight as game } from '@runelog/rules';
import type { State } from '../../packages/rules/src/meow-knight/state.ts';
import { app, frame } from './bench-screen.ts';
import { milliseconds } from './measure.ts';
import { playFrom, reportFrames, reportRecording, ticksIn } from './ticking.ts';

const SEED = 'bench';
const TICKS_A_MINUTE = 1800;
const UNDYING = { hp: 1e9, maxHp: 1e9 };
/** A screen counts as full with this share of the most shots that were ever on it. */
const FULL = 0.75;

function heroRun(): Command[] {
  const simulation = new Simulation(game, { seed: SEED });
  const commands: Command[] = [];
  simulation.start({ start: 'hall' });
  for (const command of botCommands(simulation, createBot(game, 'hero', SEED))) {
    simulation.play(command);
    commands.push(command);
  }
  return commands;
}

/** The Frog Wizard at its fiercest, with a knight who cannot fall and never strikes. */
function endlessFight(): State {
  const simulation = new Simulation(game, { seed: SEED });
  simulation.start({ start: 'frog-wizard' });
  const state = copyState(simulation.state);
  const foes = state.foes.map((foe) => ({ ...foe, hp: 1 }));
  return { ...state, foes, knight: { ...state.knight, ...UNDYING } };
}

function heapMegabytes(): string {
  globalThis.gc?.();
  return (process.memoryUsage().heapUsed / 1e6).toFixed(1);
}

const commands = heroRun();
console.log(`Meow Knight, a whole run by hero: ${ticksIn(commands)} ticks.`);
await reportRecording(game, { seed: SEED, options: { start: 'hall' } }, commands);

const { recording } = await playFrom(game, SEED, endlessFight());
const ticks = {
  ms: new Float64Array(60 * TICKS_A_MINUTE),
  shots: new Uint16Array(60 * TICKS_A_MINUTE),
};
const heaps: string[] = [];
for (let tick = 0; tick < ticks.ms.length; tick += 1) {
  await (tick % 20 === 0 && app.press(['right', 'space', 'left', 'space'][(tick / 20) % 4] ?? ''));
  ticks.ms[tick] = await milliseconds(() => app.tick().then(frame));
  ticks.shots[tick] = (recording.state as State).shots.length;
  if ((tick + 1) % (10 * TICKS_A_MINUTE) === 0) {
    heaps.push(heapMegabytes());
  }
}
const most = ticks.shots.reduce((left, right) => Math.max(left, right));
console.log(
  `${recording.n} ticks against the Frog Wizard, with up to ${most} shots. At its fullest:`,
);
reportFrames(game, [...ticks.ms.filter((_, tick) => (ticks.shots[tick] ?? 0) >= most * FULL)]);
console.log(`The heap after each ten minutes of that, in MB: ${heaps.join(', ')}.`);
console.log(`The process peaked at ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB.`);
app.closeAll();
