// What a release stored must open, whole, in every later one. Never change or record these again:
// add a migration, or a folder for a new format.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { foldTo, formatCommand, shapeOf, tell } from '@runelog/core';
import { verify } from '@runelog/inspector';
import { SettingsStore } from '@runelog/player';
import { games } from '@runelog/rules';
import { resumeRun, withLog } from '@runelog/store';
import { describe, expect, it } from 'vitest';
import { ROOT, workspace } from './support/command.ts';

const FOLDER = join(ROOT, 'test/fixtures/format-1');

describe.each(games)('the log of $id', (game) => {
  const path = join(FOLDER, `${game.id}.jsonl.gz`);

  it('folds to the world that it ended in', async () => {
    let world = JSON.parse(gunzipSync(readFileSync(join(FOLDER, `${game.id}.state.json.gz`))));
    for (let shape = 1; shape < shapeOf(game); shape += 1) {
      world = game.migrations.states[shape](world);
    }
    expect(await withLog(path, (log) => foldTo(log, game).state)).toEqual(world);
  });

  it('verifies, and plays back with its note', async () => {
    expect(await withLog(path, (log) => verify(log, game))).toMatchObject({ ok: true });
    const records = await withLog(path, (log) => [...tell(log, game)].map(({ record }) => record));
    expect(records.at(-1)).toMatchObject({ note: 'a fixture, with ඞ in it' });
  });

  it('resumes', async () => {
    const space = workspace();
    copyFileSync(path, space.path('run.jsonl.gz'));
    const { recording, close } = await resumeRun(space.path('run.jsonl.gz'), {
      gameOf: () => game,
    });
    const command = formatCommand(game.legal(recording.state)[0]);
    expect(recording.play(command).kind).toBe('accepted');
    close();
    expect(await withLog(space.path('run.jsonl'), (log) => verify(log, game).ok)).toBe(true);
  });
});

it('the settings file is read with nothing left out', () => {
  const read = () => readFileSync(join(FOLDER, 'settings.json'), 'utf8');
  const { current, problem } = new SettingsStore({ name: 'settings.json', read }, games);
  expect(problem).toBeUndefined();
  expect(current).toMatchObject({
    palette: 'colour-blind',
    brightness: 120,
    sound: false,
    animation: 'fast',
    mouse: false,
    fullScreen: true,
    resolution: '1280x720',
    soundVolume: 30,
    musicVolume: 0,
    motion: 'reduced',
    tracker: 'https://example.com/issues',
    keys: {
      designborne: { 'move-north': ['w', 'up'], inventory: ['f3'] },
      'meow-knight': { jump: ['k'], roll: ['l'] },
    },
  });
});
