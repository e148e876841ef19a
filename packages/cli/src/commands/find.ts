import { UsageError } from '@runelog/core';
import { Expression, find as findIn, matchInWords } from '@runelog/inspector';
import { eachLog } from '../each-log.ts';
import { EXIT, raiseExitCode } from '../exit.ts';
import type { CommonOptions } from '../options.ts';
import { mentionTear, notice, print, printJson } from '../output.ts';

export async function find(
  paths: string[],
  options: CommonOptions & { where: string },
): Promise<void> {
  const expression = new Expression(options.where);
  const { results, errors } = await eachLog(paths, options, async (log, game, onProgress) => {
    const match = findIn(log, game, expression.holds, { onProgress, onEnd: mentionTear });
    await print(match && !options.json ? [matchInWords(match)] : []);
    return match ?? [];
  });
  const matches = results.flat();
  const doubt = matches.length === 0 ? expression.doubt : undefined;
  if (doubt?.isFatal) {
    throw new UsageError(doubt.text);
  }
  if (doubt) {
    notice(doubt.text);
  }
  raiseExitCode(matches.length > 0 ? EXIT.ok : EXIT.finding);
  await (options.json && printJson({ matches, errors }));
}
