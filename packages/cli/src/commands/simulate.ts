import { type JsonObject, UsageError } from '@runelog/core';
import { GamesCsv, simulate as playGames, simulationLines } from '@runelog/lab';
import { Catalogue } from '../catalogue.ts';
import { EXIT, raiseExitCode } from '../exit.ts';
import type { CommonOptions } from '../options.ts';
import { print, printJson } from '../output.ts';
import { type WorkOptions, withWorkforce } from '../workforce.ts';

interface SimulateOptions extends CommonOptions, WorkOptions {
  readonly games: number;
  readonly bot?: string;
  readonly seed?: string;
  readonly steps?: number;
  readonly option?: JsonObject;
  readonly csv?: boolean;
  readonly ascii?: boolean;
}

export async function simulate(id: string, options: SimulateOptions): Promise<void> {
  const { games, seed, steps } = options;
  const game = await (await Catalogue.load(options)).named(id);
  const [against] =
    options.against === undefined
      ? []
      : await (await Catalogue.load({ rules: options.against })).all();
  if (against && against.id !== game.id) {
    throw new UsageError(
      `${options.against} holds ${against.id}, and not other rules of ${game.id}.`,
    );
  }
  const csv = options.csv ? new GamesCsv() : undefined;
  let done = 0;
  const report = await withWorkforce(
    options,
    { total: games, unit: 'games' },
    ({ advance, ...work }) =>
      playGames(game, {
        ...work,
        games,
        seed,
        steps,
        against,
        options: options.option,
        bot: options.bot?.toLowerCase(),
        onGames(...results) {
          done += results[0].length;
          advance(done);
          return csv && print(csv.lines(...results));
        },
      }),
  );
  raiseExitCode(
    report.faulty.games + (report.against?.faulty.games ?? 0) > 0 ? EXIT.finding : EXIT.ok,
  );
  if (!csv) {
    await (options.json ? printJson(report) : print(simulationLines(report, options.ascii)));
  }
}
