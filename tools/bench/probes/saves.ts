// Times the screens that read saves, in a data folder with many links to one log of Designborne.
import { linkSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Lobby } from '@runelog/player';
import { median, repeated } from '../measure.ts';
import { answer } from './io.ts';
import { app, fileHost, msToFrame, settle } from './screen.ts';

export interface Input {
  readonly path: string;
  readonly count: number;
}

export interface Figures {
  readonly times: Readonly<Record<string, number>>;
}

const ROUNDS = 9;

/** The time that the last of the keys takes, from the start screen, until the screen is at rest. */
async function afterKeys(lobby: Lobby, ...keys: string[]): Promise<number> {
  const round = async (): Promise<number> => {
    let ms = await msToFrame(() => lobby.start());
    for (const key of keys) {
      ms = await msToFrame(() => app.press(key).then(settle));
    }
    return ms;
  };
  return median(await repeated(ROUNDS, round));
}

await answer(async ({ path, count }: Input): Promise<Figures> => {
  process.env.RUNELOG_HOME = join(dirname(path), `home-${count}`);
  const folder = join(process.env.RUNELOG_HOME, 'saves', 'designborne');
  mkdirSync(folder, { recursive: true });
  await repeated(count, (index) => linkSync(path, join(folder, `勇者 ${index}.jsonl`)));
  const lobby = new Lobby(app, await fileHost());
  const times = {
    'the start screen': await afterKeys(lobby),
    'the list of saves, filled in': await afterKeys(lobby, '1'),
    'a key in that list': await afterKeys(lobby, '1', 'down'),
    'personal bests, complete': await afterKeys(lobby, 'b'),
  };
  return { times };
});
