import { pathToFileURL } from 'node:url';
import { workspace } from './command.ts';

let url: string | undefined;

/** The address on disk of the built page. */
export function sitePage() {
  if (!url) {
    const space = workspace();
    space.runelog('web --out site');
    url = pathToFileURL(space.path('site/index.html')).href;
  }
  return url;
}
