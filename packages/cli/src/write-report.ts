import { createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Game, type Log, type LogSource, RunelogError } from '@runelog/core';
import { bugReport, REPORT_LOG_NAME } from '@runelog/inspector';
import { copyToNewFile, requireAbsent, writeNewFile } from '@runelog/store';
import type { Opening } from '@runelog/web/page';
import manifest from '../../../package.json' with { type: 'json' };
import { codeNotices, makeLogPage, requireFit } from './page/make-page.ts';

const PAGE_NAME = 'report.html';

export interface WrittenReport {
  /** There is no page if the log or the game cannot go into one. A notice then says why. */
  readonly files: { readonly report: string; readonly log: string; readonly page?: string };
  readonly text: string;
  readonly notices: readonly string[];
}

function pointerToPage(holdsRules: boolean): string {
  const holds = holdsRules ? "the log and the game's code" : 'the log';
  return `\n## In a browser\n\nOpen [${PAGE_NAME}](${PAGE_NAME}) to watch the run. It holds ${holds}, and needs nothing else.\n`;
}

/** It takes the log from the report's own copy, since to gzip it again would take as long again. */
async function reportPage(
  rules: string | undefined,
  { source, at, copy }: { source: LogSource; at: Opening; copy: string },
): Promise<AsyncIterable<string> | RunelogError> {
  try {
    requireFit(source, statSync(copy).size);
    return await makeLogPage(rules, { source, at, packed: () => createReadStream(copy) });
  } catch (error) {
    if (error instanceof RunelogError) {
      return error;
    }
    throw error;
  }
}

export async function writeReport(
  folder: string,
  log: Log,
  game: Game,
  rules: string | undefined,
): Promise<WrittenReport> {
  const files = { report: join(folder, 'report.md'), log: join(folder, REPORT_LOG_NAME) };
  const page = join(folder, PAGE_NAME);
  const versions = {
    Runelog: manifest.version,
    Node: `${process.versions.node} on ${process.platform}`,
  };
  const needsRules = rules !== undefined;
  requireAbsent(files.report, files.log, page);
  const { text, at } = bugReport(log, game, { needsRules, versions });
  await copyToNewFile(files.log, log.source);
  const html = await reportPage(rules, { source: log.source, at, copy: files.log });
  if (html instanceof RunelogError) {
    await writeNewFile(files.report, [text]);
    return { files, text, notices: [`The report has no page. ${html.message}`] };
  }
  await writeNewFile(files.report, [text, pointerToPage(needsRules)]);
  await writeNewFile(page, html);
  return { files: { ...files, page }, text, notices: codeNotices(rules) };
}
