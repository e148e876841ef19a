import { type Game, type Log, UsageError } from '@runelog/core';
import {
  compareLogs,
  type Divergence,
  differenceLines,
  differences,
  divergenceLines,
  type Moment,
  type Sight,
  sideBySide,
  sightInWords,
  type View,
  worldAt,
} from '@runelog/inspector';
import { watchedScene } from '@runelog/player';
import { withGameLog } from '../catalogue.ts';
import { EXIT, raiseExitCode } from '../exit.ts';
import type { CommonOptions } from '../options.ts';
import { mentionTear, metered, print, printJson } from '../output.ts';
import { printMarked } from '../print-marked.ts';
import { withLogShown } from '../with-log.ts';

interface DiffOptions extends CommonOptions {
  readonly from?: Moment;
  readonly to?: Moment;
  readonly at?: Moment;
}

/** Room for two whole boards, when the output is not a terminal. */
const PIPED_COLUMNS = 163;

interface Side extends Sight {
  readonly title: string;
}

function viewOf({ title, playback, state }: Side): View {
  return { title, scene: watchedScene(playback.game, state) };
}

async function show(
  divergences: readonly Divergence[],
  left: Side,
  right: Side,
  { json }: DiffOptions,
): Promise<void> {
  const { game } = left.playback;
  const found = differences(left.state, right.state);
  const isSame = divergences.length + found.length === 0;
  mentionTear(left.playback);
  mentionTear(right.playback);
  raiseExitCode(isSame ? EXIT.ok : EXIT.finding);
  if (json) {
    const steps = { left: left.playback.n, right: right.playback.n };
    return printJson({ same: isSame, divergences, steps, differences: found });
  }
  // The picture comes first, so that the verdict is what stays on a small screen.
  if (game.view && found.length > 0) {
    const columns = process.stdout.columns || PIPED_COLUMNS;
    await printMarked([...sideBySide(viewOf(left), viewOf(right), columns), []]);
  }
  const heading =
    found.length > 0
      ? `From ${left.title} to ${right.title}:`
      : `The world is the same in ${left.title} and in ${right.title}.`;
  const verdict =
    isSame && left.playback.log !== right.playback.log ? ['The runs are the same.'] : [];
  return print([
    heading,
    ...differenceLines(found),
    ...divergences.flatMap(divergenceLines),
    ...verdict,
  ]);
}

function diffSteps(log: Log, game: Game, options: DiffOptions): Promise<void> {
  const { from, to = 'end', at } = options;
  if (from === undefined || at !== undefined) {
    throw new UsageError('Give two logs, or one with --from N and perhaps --to M.');
  }
  const sideAt = (moment: Moment): Side => {
    const sight = worldAt(log, game, moment);
    return { ...sight, title: sightInWords(sight) };
  };
  return show([], sideAt(from), sideAt(to), options);
}

function diffLogs(first: Log, second: Log, game: Game, options: DiffOptions): Promise<void> {
  const { from, to, at } = options;
  if ((from ?? to) !== undefined) {
    throw new UsageError('--from and --to are for one log. For two, choose the step with --at.');
  }
  const { divergences, left, right } = compareLogs(first, second, game);
  const side = (name: string, parted: Sight): Side => {
    const sight = at === undefined ? parted : worldAt(parted.playback.log, game, at);
    return { ...sight, title: `${name} at ${sightInWords(sight)}` };
  };
  return show(divergences, side('A', left), side('B', right), options);
}

export function diff(file: string, other: string | undefined, options: DiffOptions): Promise<void> {
  return withGameLog(file, options, (log, game) =>
    other === undefined
      ? diffSteps(metered(log), game, options)
      : withLogShown(other, (second) => diffLogs(metered(log), second, game, options)),
  );
}
