import { Viewer } from '@runelog/inspector';
import { withGameLog } from '../../../packages/cli/src/catalogue.ts';
import { median, repeated, stepFor } from '../measure.ts';
import type { Sample } from '../subjects.ts';
import { answer } from './io.ts';
import { app, msToFrame, settle, type } from './screen.ts';

export interface Figures {
  readonly seek: number;
  readonly back: number;
}

const ROUNDS = 100;

await answer(({ path, steps, subject }: Sample) =>
  withGameLog(path, subject, async (log, game): Promise<Figures> => {
    app.open(new Viewer(app, log, game, { playOnFrom: async () => {} }));
    await settle();
    const times = await repeated(ROUNDS, async (round) => {
      await type(`g${stepFor(round, steps)}`);
      const seek = await msToFrame(() => app.press('enter'));
      return { seek, back: await msToFrame(() => app.press('left')) };
    });
    return {
      seek: median(times.map(({ seek }) => seek)),
      back: median(times.map(({ back }) => back)),
    };
  }),
);
