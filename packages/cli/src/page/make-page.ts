import { constants } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { fileURLToPath } from 'node:url';
import { FileError, type LogSource, shellWord } from '@runelog/core';
import { REPORT_LOG_NAME } from '@runelog/inspector';
import { tryFile } from '@runelog/store';
import { type Cargo, MOST_LOG_BYTES, type Opening, pageHtml } from '@runelog/web/page';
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

/** Refuses a log that no page can hold. How large it is once gzipped may not be known yet. */
export function requireFit(source: LogSource, packedBytes = 0): void {
  if (source.size > MOST_LOG_BYTES || packedBytes > MOST_PACKED_BYTES) {
    throw tooLarge(source);
  }
}

async function htmlWith(rules: string | undefined, log: Cargo['log']): Promise<string> {
  return pageHtml(await scriptWith(rules), {
    log,
    version: MANIFEST.version,
    credits: [...projectCredits(MANIFEST), ...JSON.parse(built('libraries.json'))],
    tracker: urlOf(MANIFEST.bugs),
  });
}

/** The whole page. `rules` is the path of a game to have in place of the built-in ones. */
export function makePage(rules: string | undefined): Promise<string> {
  return htmlWith(rules, undefined);
}

export interface ShownLog {
  readonly source: LogSource;
  readonly at: Opening;
  /** Starts a stream of the log, gzipped. */
  packed(): AsyncIterable<Uint8Array>;
}

async function* withPacked(html: string, log: ShownLog): AsyncGenerator<string> {
  const place = html.indexOf(LOG_PLACE);
  const base64 = new StringDecoder('base64');
  let packedBytes = 0;
  yield html.slice(0, place);
  for await (const chunk of log.packed()) {
    packedBytes += chunk.length;
    requireFit(log.source, packedBytes);
    yield base64.write(chunk);
  }
  yield base64.end() + html.slice(place + LOG_PLACE.length);
}

/** The page with a log in it, a piece at a time. The log is read only as the pieces are taken. */
export async function makeLogPage(
  rules: string | undefined,
  log: ShownLog,
): Promise<AsyncIterable<string>> {
  const html = await htmlWith(rules, { name: REPORT_LOG_NAME, packed: LOG_PLACE, at: log.at });
  return withPacked(html, log);
}

export function codeNotices(rules: string | undefined): string[] {
  return rules === undefined
    ? []
    : [
        `The page holds the code of ${rules} and all that it imports, for anyone who has it to read.`,
      ];
}
