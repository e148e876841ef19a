import { Catalogue } from '../catalogue.ts';
import type { CommonOptions } from '../options.ts';
import { notice, print, printJson } from '../output.ts';
import { codeNotices, makePage } from '../page/make-page.ts';
import { serve } from '../page/server.ts';
import { writeSite } from '../page/site.ts';

export async function web(options: CommonOptions & { port: number; out?: string }): Promise<void> {
  // A module that is no game is refused in the same words as by any other command.
  const { rules } = await Catalogue.load(options);
  const html = await makePage(rules);
  if (options.out === undefined) {
    const place = await serve(html, options.port);
    await (options.json ? printJson(place, 0) : print([place.url]));
    notice('Open that address in a browser. Ctrl+C stops the server.');
  } else {
    const files = await writeSite(options.out, html);
    await (options.json ? printJson(files) : print(Object.values(files)));
  }
  codeNotices(rules).forEach(notice);
}
