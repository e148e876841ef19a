import { withGameLog } from '../catalogue.ts';
import type { CommonOptions } from '../options.ts';
import { metered, notice, print, printJson } from '../output.ts';
import { writeReport } from '../write-report.ts';

export function report(file: string, options: CommonOptions & { out: string }): Promise<void> {
  return withGameLog(file, options, async (log, game) => {
    const { files, notices } = await writeReport(options.out, metered(log), game, options.rules);
    notices.forEach(notice);
    await (options.json ? printJson(files) : print(Object.values(files)));
  });
}
