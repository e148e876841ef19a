import { setImmediate as breathe } from 'node:timers/promises';
import { counted, type Game, type Log, UsageError } from '@runelog/core';
import { Expression, Shrinker } from '@runelog/inspector';
import { requireAbsent, writeNewFile } from '@runelog/store';
import { withGameLog } from '../catalogue.ts';
import type { CommonOptions } from '../options.ts';
import { metered, notice, print, printJson, progress } from '../output.ts';

interface ShrinkOptions extends CommonOptions {
  readonly out: string;
  readonly where?: string;
  readonly fault?: number;
}

/** `small.jsonl` gives `small.tail.jsonl`. */
function tailPath(out: string): string {
  return out.replace(/(\.jsonl)?(\.gz)?$/i, (ending) => `.tail${ending}`);
}

function shrinkerFor(
  log: Log,
  game: Game,
  expression: Expression | undefined,
  fault = 1,
): Shrinker {
  try {
    return new Shrinker(log, game, expression?.holds ?? `fault:${fault}`);
  } catch (error) {
    const advice = expression ? expression.doubt?.text : 'To keep something else, use --where.';
    if (error instanceof UsageError && advice) {
      throw new UsageError(`${error.message} ${advice}`);
    }
    throw error;
  }
}

/** Returns false if Ctrl-C stopped it early. */
async function minimise({ minimiser, commandsBefore }: Shrinker): Promise<boolean> {
  const showProgress = progress({ evenInPipe: true });
  let isStopped = false;
  const stop = (): void => {
    isStopped = true;
  };
  process.once('SIGINT', stop);
  for (const _trial of minimiser.run()) {
    const { moves, trials, stretch } = minimiser;
    showProgress(
      () =>
        `${commandsBefore} -> ${moves.length} commands after ${trials} trials, cutting ${stretch} at a time. Ctrl-C keeps it.`,
    );
    await breathe();
    if (isStopped) {
      return false;
    }
  }
  process.off('SIGINT', stop);
  return true;
}

export function shrink(file: string, options: ShrinkOptions): Promise<void> {
  const { out, where, json } = options;
  const expression = where === undefined ? undefined : new Expression(where);
  return withGameLog(file, options, async (log, game) => {
    requireAbsent(out, tailPath(out));
    const shrinker = shrinkerFor(metered(log), game, expression, options.fault);
    if (shrinker.startsLateAt !== undefined) {
      notice(
        `The rules have changed since this run, so it starts from the recorded world at step ${shrinker.startsLateAt}.`,
      );
    }
    const isMinimal = await minimise(shrinker);
    const { text, commands } = shrinker.tail();
    await writeNewFile(out, shrinker.log());
    await writeNewFile(tailPath(out), text);

    const [before, after] = [shrinker.commandsBefore, shrinker.moves.length];
    const tail = { log: tailPath(out), commands };
    if (json) {
      return printJson({
        log: out,
        before,
        after,
        minimal: isMinimal,
        trials: shrinker.minimiser.trials,
        tail,
      });
    }
    return print([
      `${out}: ${counted(after, 'command')}, down from ${before}; ${isMinimal ? 'no single one can be removed' : 'stopped early'}`,
      `${tail.log}: the last ${counted(commands, 'command')}, from the world just before`,
    ]);
  });
}
