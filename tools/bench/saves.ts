// Times the screens that read saves, in a data folder with many links to one log. Prints JSON.
import { linkSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Lobby } from '@runelog/player';
import { app, fileHost, keyToFrame, medianOf } from './bench-screen.ts';
import { milliseconds } from './measure.ts';

const ROUNDS = 9;
const [log = '', count] = process.argv.slice(2);
process.env.RUNELOG_HOME = join(dirname(log), `home-${count}`);
const folder = join(process.env.RUNELOG_HOME, 'saves', 'designborne');
mkdirSync(folder, { recursive: true });
for (let index = 0; index < Number(count); index += 1) {
  linkSync(log, join(folder, `勇者 ${index}.jsonl`));
}

const lobby = new Lobby(app, await fileHost());

function afterKeys(...keys: string[]): Promise<number> {
  return medianOf(async () => {
    await lobby.start();
    for (const key of keys.slice(0, -1)) {
      await keyToFrame(key, true);
    }
    return milliseconds(() => keyToFrame(keys.at(-1) ?? '', true));
  }, ROUNDS);
}

console.log(
  JSON.stringify({
    'the start screen': await medianOf(() => milliseconds(() => lobby.start()), ROUNDS),
    'the list of saves, filled in': await afterKeys('1'),
    'a key in that list': await afterKeys('1', 'down'),
    'personal bests, complete': await afterKeys('b'),
  }),
);
