import { tornNotice } from '@runelog/core';
import {
  why as explain,
  explanationLines,
  locate,
  type Moment,
  parsePath,
} from '@runelog/inspector';
import { withGameLog } from '../catalogue.ts';
import type { CommonOptions } from '../options.ts';
import { metered, notice, print, printJson, progressThrough } from '../output.ts';

export function why(
  file: string,
  path: string,
  options: CommonOptions & { at?: Moment; count?: number },
): Promise<void> {
  return withGameLog(file, options, (log, game) => {
    const onProgress = progressThrough(file);
    const statePath = parsePath(path);
    const { step, fault } = locate(metered(log), options.at ?? 'end');
    const explanation = explain(log, game, statePath, {
      ...options,
      at: fault ?? step,
      onProgress,
    });
    if (explanation.torn) {
      notice(tornNotice(log, explanation.step));
    }
    return options.json ? printJson(explanation) : print(explanationLines(explanation));
  });
}
