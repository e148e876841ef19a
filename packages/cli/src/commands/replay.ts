import { foldTo } from '@runelog/core';
import { locate, type Moment, runInWords, storyLines } from '@runelog/inspector';
import { withGameLog } from '../catalogue.ts';
import type { CommonOptions } from '../options.ts';
import { print } from '../output.ts';
import { jsonLines, transcribe } from '../transcribe.ts';

export function replay(file: string, options: CommonOptions & { at?: Moment }): Promise<void> {
  return withGameLog(file, options, async (log, game) => {
    const from = options.at === undefined ? 0 : foldTo(log, game, locate(log, options.at).step).n;
    await print(options.json ? [] : [runInWords(log, game)]);
    await print(transcribe(log, game, { from }, options.json ? jsonLines : storyLines));
  });
}
