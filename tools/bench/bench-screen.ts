import { App, DEFAULT_SETTINGS } from '@runelog/player';
import { type Frame, Pen, paint, redraw } from '@runelog/player/terminal';
import { Catalogue } from '../../packages/cli/src/catalogue.ts';
import { FileHost } from '../../packages/cli/src/file-host.ts';
import { median } from './measure.ts';

export const app = new App();
const pen = new Pen(8, DEFAULT_SETTINGS);
let shown: Frame | undefined;

export async function settle(): Promise<void> {
  while (app.tickMs !== undefined) {
    await app.tick();
  }
}

/** Makes the bytes for the terminal. */
export function frame(): void {
  const next = paint((size) => app.display(size), { columns: 80, rows: 24 });
  redraw(next, shown, pen);
  shown = next;
}

/** From a key to the bytes for the terminal. With `waits`, those of the screen once it is at rest. */
export async function keyToFrame(key: string, waits = false): Promise<void> {
  await app.press(key);
  await (waits && settle());
  frame();
}

export async function medianOf(round: () => Promise<number>, rounds = 400): Promise<number> {
  const times: number[] = [];
  while (times.length < rounds) {
    times.push(await round());
  }
  return median(times);
}

/** A host of every built-in game, in the data folder that `RUNELOG_HOME` names. */
export async function fileHost(): Promise<FileHost> {
  const catalogue = await Catalogue.load({});
  return new FileHost(catalogue, await catalogue.all());
}
