import { withGameLog } from '../catalogue.ts';
import type { CommonOptions } from '../options.ts';
import { notice, print, printJson, progressThrough } from '../output.ts';
import { writeReport } from '../write-report.ts';

export function report(file: string, options: CommonOptions & { out: string }): Promise<void> {
  return withGameLog(file, options, async (log, game) => {
    const context = { rules: options.rules, onProgress: progressThrough(file) };
    const { files, notices } = await writeReport(options.out, log, game, context);
    notices.forEach(notice);
    await (options.json ? printJson(files) : print(Object.values(files)));
  });
}
