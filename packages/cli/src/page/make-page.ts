import { constants } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { StringDecoder } from 'node:string_decoder';
import { fileURLToPath } from 'node:url';
import { createGzip } from 'node:zlib';
import { chunksOf, FileError, type LogSource, shellWord } from '@runelog/core';
import { REPORT_LOG_NAME } from '@runelog/inspector';
import { tryFile } from '@runelog/store';
import { type Cargo, MOST_LOG_BYTES, pageHtml } from '@runelog/web/page';
import project from '../../../../package.json' with { type: 'json' };
import { type Manifest, projectCredits, urlOf } from '../credits.ts';

const MANIFEST: Manifest = project;

export const LICENCES_HEADING = "The licences of the code in Runelog's page";

const LOG_PLACE = '(the packed log)';

/** Base 64 makes four characters of three bytes, and the script needs room in the string too. */
const MOST_PACKED_BYTES = (constants.MAX_STRING_LENGTH - 32 * 1024 * 1024) * (3 / 4);

/** The build writes these in a folder beside every chunk. */
function built(name: string): string {
  const path = fileURLToPath(new URL(`./web/${name}`, import.meta.url));
  return tryFile('read', path, () => readFileSync(path, 'utf8'));
}

export function pageLicences(): string {
  return `${LICENCES_HEADING}\n\n${built('THIRD-PARTY-LICENSES.txt')}`;
}

/** The notices are in the script, so that they go into each copy that a page makes of itself. */
async function scriptWith(rules: string | undefined): Promise<string> {
  const notices = `/*!\n${pageLicences().replaceAll('*/', '* /')}*/`;
  const ownGame = rules === undefined ? [] : [await (await import('./own-game.ts')).bundled(rules)];
  return [notices, ...ownGame, built('page.js')].join('\n');
}

function tooLarge({ name }: LogSource): FileError {
  return new FileError(
    `${name} is too large for a page. Take a part of it: runelog cut ${shellWord(name)} --from STEP --out part.jsonl`,
  );
}

export function requireFit(source: LogSource): void {
  if (source.size > MOST_LOG_BYTES) {
    throw tooLarge(source);
  }
}

async function packed(source: LogSource): Promise<Buffer[]> {
  requireFit(source);
  const chunks: Buffer[] = [];
  let total = 0;
  await pipeline(chunksOf(source), createGzip(), async (gzipped: AsyncIterable<Buffer>) => {
    for await (const chunk of gzipped) {
      chunks.push(chunk);
      total += chunk.length;
      if (total > MOST_PACKED_BYTES) {
        throw tooLarge(source);
      }
    }
  });
  return chunks;
}

/** The page with the log in its place, a piece at a time, since as one text it may be very long. */
function* withPacked(html: string, chunks: readonly Buffer[]): Generator<string> {
  const place = html.indexOf(LOG_PLACE);
  const base64 = new StringDecoder('base64');
  yield html.slice(0, place);
  for (const chunk of chunks) {
    yield base64.write(chunk);
  }
  yield base64.end();
  yield html.slice(place + LOG_PLACE.length);
}

/** The whole page. `rules` is the path of a game to have in place of the built-in ones. */
export async function makePage(
  rules: string | undefined,
  shown?: { readonly source: LogSource; readonly at: NonNullable<Cargo['log']>['at'] },
): Promise<Iterable<string>> {
  const log = shown && { name: REPORT_LOG_NAME, packed: LOG_PLACE, at: shown.at };
  const html = pageHtml(await scriptWith(rules), {
    log,
    version: MANIFEST.version,
    credits: [...projectCredits(MANIFEST), ...JSON.parse(built('libraries.json'))],
    tracker: urlOf(MANIFEST.bugs),
  });
  return shown ? withPacked(html, await packed(shown.source)) : [html];
}

export function codeNotices(rules: string | undefined): string[] {
  return rules === undefined
    ? []
    : [
        `The page holds the code of ${rules} and all that it imports, for anyone who has it to read.`,
      ];
}
