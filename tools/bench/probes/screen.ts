// The player's screens at 80 x 24, up to the bytes that the terminal would be sent.
import { App, DEFAULT_SETTINGS } from '@runelog/player';
import { type Frame, Pen, paint, redraw } from '@runelog/player/terminal';
import { Catalogue } from '../../../packages/cli/src/catalogue.ts';
import { FileHost } from '../../../packages/cli/src/file-host.ts';
import { milliseconds } from '../measure.ts';

export const app = new App();
const pen = new Pen(8, DEFAULT_SETTINGS);
let shown: Frame | undefined;

/** Lets the screen on top finish whatever it does by itself. */
export async function settle(): Promise<void> {
  while (app.tickMs !== undefined) {
    await app.tick();
  }
}

/** How long some input takes, with the frame after it. */
export function msToFrame(input: () => unknown): Promise<number> {
  return milliseconds(async () => {
    await input();
    const next = paint((size) => app.display(size), { columns: 80, rows: 24 });
    redraw(next, shown, pen);
    shown = next;
  });
}

export async function type(text: string): Promise<void> {
  for (const key of text) {
    await app.press(key);
  }
}

/** A host of every built-in game, as `runelog` alone has. */
export async function fileHost(): Promise<FileHost> {
  const catalogue = await Catalogue.load({});
  return new FileHost(catalogue, await catalogue.all());
}
