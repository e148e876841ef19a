import { tornNotice } from '@runelog/core';
import { verdictLines, verify as verifyLog } from '@runelog/inspector';
import { eachLog } from '../each-log.ts';
import { EXIT, raiseExitCode } from '../exit.ts';
import type { CommonOptions } from '../options.ts';
import { notice, print, printJson } from '../output.ts';

export async function verify(
  paths: string[],
  options: CommonOptions & { strict?: boolean },
): Promise<void> {
  const { results, errors } = await eachLog(paths, options, async (log, game, onProgress) => {
    const report = verifyLog(log, game, { strict: options.strict, onProgress });
    raiseExitCode(report.ok ? EXIT.ok : EXIT.finding);
    raiseExitCode(report.damage ? EXIT.file : EXIT.ok);
    if (report.torn) {
      notice(tornNotice(log, report.lastStep));
    }
    await print(options.json ? [] : verdictLines(report));
    return report;
  });
  const passed = results.filter(({ ok }) => ok).length;
  const total = results.length + errors.length;
  if (options.json) {
    await printJson({ ok: passed === total, logs: results, errors });
  } else if (total > 1) {
    await print([`${passed} of ${total} logs verify.`]);
  }
}
