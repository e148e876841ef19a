// Runelog's contestants, in the same form as the others.
import { rmSync } from 'node:fs';
import { Playback, Simulation } from '@runelog/core';
import { verify } from '@runelog/inspector';
import { createBatchedRun, createRun, withLog } from '@runelog/store';

const simulating = (mode) => (game, run) => {
  const simulation = new Simulation(game, { seed: run.seed, mode });
  simulation.start();
  return () => {
    for (const command of run.commands) {
      simulation.play(command);
    }
    return simulation.state;
  };
};

/** Up to and including the closing of the file, which waits for the disk. */
const recording = (create) => (game, run) => {
  const path = `${run.log}.again`;
  rmSync(path, { force: true });
  return async () => {
    const { recording, close } = await create(path, game, { seed: run.seed });
    for (const command of run.commands) {
      recording.play(command);
    }
    close();
    return recording.state;
  };
};

function folding(game, run) {
  return () => withLog(run.log, (log) => new Playback(log, game).advanceTo(Infinity).state);
}

/** A log that verifies has reached its last checkpoint, which is the world that the run ended in. */
function verifying(game, run) {
  return async () =>
    (await withLog(run.log, (log) => verify(log, game))).ok ? run.end : undefined;
}

export const OWN = {
  'Runelog, recording': recording(createBatchedRun),
  'Runelog, each step written at once': recording(createRun),
  'Runelog, folding': folding,
  'Runelog, verifying': verifying,
  'Runelog, simulating': simulating('private'),
  'Runelog, frozen states': simulating('frozen'),
};
