import { setTimeout as sleep } from 'node:timers/promises';
import {
  foldTo,
  type Game,
  type Log,
  Playback,
  type Told,
  tellNext,
  UsageError,
} from '@runelog/core';
import { isIdle, locate, type Moment, runInWords, storyLines } from '@runelog/inspector';
import { Catalogue } from '../catalogue.ts';
import type { CommonOptions } from '../options.ts';
import { print } from '../output.ts';
import { hasScreen } from '../terminal.ts';
import { jsonLines, transcribe } from '../transcribe.ts';

export interface ReplayOptions extends CommonOptions {
  readonly at?: Moment;
  readonly html?: string;
  readonly follow?: boolean;
  readonly plain?: boolean;
  readonly ascii?: boolean;
}

const POLL_MS = 100;

/** Prints each record as it is written, until the game is over. */
async function followByLines(log: Log, start: Playback, linesOf: typeof storyLines): Promise<void> {
  const { game } = start;
  let playback = start;
  while (game.outcome(playback.state) === 'playing') {
    await sleep(POLL_MS);
    playback = new Playback(log, game, {
      ...playback.reader.bookmark,
      state: playback.state,
    });
    for (let told = tellNext(playback); told; told = tellNext(playback)) {
      await print(linesOf(told));
    }
  }
}

async function printTranscript(
  log: Log,
  game: Game,
  { at, follow, json }: ReplayOptions,
): Promise<void> {
  const from = at === undefined ? 0 : foldTo(log, game, locate(log, at).step).n;
  const linesOf = json ? jsonLines : (told: Told) => (isIdle(game, told) ? [] : storyLines(told));
  let end: Playback | undefined;
  function* lines(): Generator<string> {
    yield* json ? [] : [runInWords(log, game)];
    end = yield* transcribe(log, game, { from }, linesOf);
  }
  await print(lines());
  await (follow && end && followByLines(log, end, linesOf));
}

export async function replay(file: string, options: ReplayOptions): Promise<void> {
  const catalogue = await Catalogue.load(options);
  await catalogue.open(file, async (log, game) => {
    if (options.html !== undefined) {
      const { writeReplayPage } = await import('../page/replay-page.ts');
      return writeReplayPage(options.html, log, game, options);
    }
    if (options.follow && log.isPacked) {
      throw new UsageError(`${file} is gzipped, so nobody is adding to it. Leave out --follow.`);
    }
    if (options.json || options.plain || !hasScreen()) {
      return printTranscript(log, game, options);
    }
    const { watch } = await import('../watch.ts');
    return watch(catalogue, log, game, options);
  });
}
