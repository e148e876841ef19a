import { tornNotice } from '@runelog/core';
import { cut as cutLog } from '@runelog/inspector';
import { writeNewFile } from '@runelog/store';
import { withGameLog } from '../catalogue.ts';
import type { CommonOptions, StretchOptions } from '../options.ts';
import { metered, notice, print, printJson } from '../output.ts';

export function cut(
  file: string,
  options: CommonOptions & StretchOptions & { out: string },
): Promise<void> {
  return withGameLog(file, options, async (log, game) => {
    const part = cutLog(metered(log), game, options);
    await writeNewFile(options.out, part.text);
    const { from, to, torn } = part.extent;
    if (torn) {
      notice(tornNotice(log, to));
    }
    await (options.json
      ? printJson({ log: options.out, from, to })
      : print([`${options.out}: steps ${from} to ${to} of ${file}`]));
  });
}
