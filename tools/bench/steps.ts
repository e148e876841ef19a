// What a step costs in each game, over a run of its bot, and the budgets of the games in real time.
import { join } from 'node:path';
import type { Figures } from './probes/steps.ts';
import { probe, scratch } from './processes.ts';
import { atLeast, atMost, printTable } from './report.ts';

const BUDGETS: Readonly<Record<string, { bytes: number; timesReal: number }>> = {
  'lane-defence, busiest wave': { bytes: 600, timesReal: 1000 },
  'meow-knight': { bytes: 400, timesReal: 500 },
};

const { costs, crowds } = (await probe<string, Figures>('steps'))(join(scratch, 'steps.jsonl'));
printTable(
  'A step',
  ['', 'Steps', 'µs, headless', 'µs, frozen', 'µs, recorded', 'B, step 0', 'B a step'],
  costs.map((cost) => [
    cost.name,
    cost.steps,
    ...cost.microseconds,
    cost.startBytes,
    cost.stepBytes,
  ]),
);
printTable(
  'Recording a game in real time',
  ['', 'B a tick', 'Target', 'Times real time', 'Target'],
  costs.flatMap(({ name, stepBytes, timesReal = 0 }) => {
    const budget = BUDGETS[name];
    return budget
      ? [
          [
            name,
            stepBytes,
            atMost(budget.bytes, stepBytes),
            timesReal,
            atLeast(budget.timesReal, timesReal),
          ],
        ]
      : [];
  }),
);
printTable(
  "Lane Defence's fullest moment, and ten times the crowd, which should cost about ten times as much",
  ['Mobs', 'Projectiles', 'µs a tick', 'Times the last'],
  crowds.map(({ mobs, shots, microseconds }, index) => {
    const last = crowds[index - 1] ?? { microseconds };
    return [mobs, shots, microseconds, microseconds / last.microseconds];
  }),
);
