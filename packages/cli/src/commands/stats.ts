import { type Game, tornNotice } from '@runelog/core';
import { StatsCollector, statsLines } from '@runelog/inspector';
import { eachLog } from '../each-log.ts';
import { EXIT, raiseExitCode } from '../exit.ts';
import type { CommonOptions } from '../options.ts';
import { notice, print, printJson } from '../output.ts';

export async function stats(
  paths: string[],
  options: CommonOptions & { ascii?: boolean },
): Promise<void> {
  const collectors = new Map<Game, StatsCollector>();
  const { errors } = await eachLog(paths, options, (log, game, onProgress) => {
    const collector = collectors.get(game) ?? new StatsCollector(game);
    const { torn, lastStep } = collector.add(log, onProgress);
    collectors.set(game, collector);
    if (torn) {
      notice(tornNotice(log, lastStep));
    }
  });
  const games = [...collectors.values()].map((collector) => collector.stats);
  const isSuspect = games.some(({ odds }) => odds.some((chance) => chance.isSuspect));
  raiseExitCode(isSuspect ? EXIT.finding : EXIT.ok);
  const lines = games.flatMap((game) => ['', ...statsLines(game, options.ascii)]).slice(1);
  await (options.json ? printJson({ games, errors }) : print(lines));
}
