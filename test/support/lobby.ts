import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { App, Lobby } from '@runelog/player';
import { onTestFinished, vi } from 'vitest';
import { Catalogue } from '../../packages/cli/src/catalogue.ts';
import { FileHost } from '../../packages/cli/src/file-host.ts';
import { workspace } from './command.ts';
import { driving } from './screens.ts';

/** A data folder of its own, on which the screens can be opened any number of times. */
export function home() {
  const folder = workspace().path('home');
  vi.stubEnv('RUNELOG_HOME', folder);
  let files = 0;
  return {
    path: (name) => join(folder, name),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    list: (name) => (existsSync(join(folder, name)) ? readdirSync(join(folder, name)) : []),
    /** Each file is a minute newer than the one before. */
    write(name, content) {
      const path = join(folder, name);
      files += 1;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      utimesSync(path, 1e9 + files * 60, 1e9 + files * 60);
    },
    /** The start screen. Links are listed in `opened`, and not followed. */
    async open(rules) {
      const catalogue = await Catalogue.load({ rules });
      const host = new FileHost(catalogue, await catalogue.all());
      const opened = [];
      host.openLink = async (url) => void opened.push(url);
      const lobby = new Lobby(new App(), host);
      await lobby.start();
      lobby.warnOfSettings();
      onTestFinished(() => lobby.app.closeAll());
      return { ...driving(lobby.app), host, opened };
    },
  };
}

export const keysOf = (text) => [...text].map((key) => (key === ' ' ? 'space' : key));
