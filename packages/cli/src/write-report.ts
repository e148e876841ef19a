import { join } from 'node:path';
import type { Game, Log } from '@runelog/core';
import { bugReport, REPORT_LOG_NAME, type ReportContext } from '@runelog/inspector';
import { copyToNewFile, requireAbsent, writeNewFile } from '@runelog/store';
import manifest from '../../../package.json' with { type: 'json' };

export async function writeReport(
  folder: string,
  log: Log,
  game: Game,
  context: Omit<ReportContext, 'versions'>,
): Promise<{ files: { report: string; log: string }; text: string }> {
  const files = { report: join(folder, 'report.md'), log: join(folder, REPORT_LOG_NAME) };
  const versions = {
    Runelog: manifest.version,
    Node: `${process.versions.node} on ${process.platform}`,
  };
  requireAbsent(files.report, files.log);
  const { text } = bugReport(log, game, { ...context, versions });
  await copyToNewFile(files.log, log.source);
  await writeNewFile(files.report, [text]);
  return { files, text };
}
