import { withGameLog } from '../catalogue.ts';
import type { CommonOptions } from '../options.ts';
import { print, printJson, progressThrough } from '../output.ts';
import { writeReport } from '../write-report.ts';

export function report(file: string, options: CommonOptions & { out: string }): Promise<void> {
  return withGameLog(file, options, async (log, game) => {
    const context = { needsRules: options.rules !== undefined, onProgress: progressThrough(file) };
    const { files } = await writeReport(options.out, log, game, context);
    await (options.json ? printJson(files) : print([files.report, files.log]));
  });
}
