import {
  capitalised,
  FileError,
  type Game,
  type Log,
  printable,
  stepOf,
  stepsPerMoment,
  tell,
  titleOf,
} from '@runelog/core';
import { remarksIn } from './remarks.ts';
import { detailLines, isIdle, storyLines } from './transcript.ts';
import type { Verification } from './verify/report.ts';
import { verdictLines } from './verify/verdict-lines.ts';
import { verify } from './verify/verify.ts';
import { firstFew, headline } from './wording.ts';

/** The log's name in a report. Its own name, and its folder, may be personal. */
export const REPORT_LOG_NAME = 'run.jsonl.gz';

/** Turns, or in real time seconds. */
const LAST_MOMENTS = 10;
const MOST_REMARKS = 50;

export interface ReportContext {
  /** Such as `{ Runelog: '0.1.0', Node: '20.19.0' }`. */
  readonly versions: Readonly<Record<string, string>>;
  /** True if the game is not built in, so that the commands need `--rules`. */
  readonly needsRules?: boolean;
  onProgress?(fraction: number): void;
}

/** Indented, so that nothing in a note or a seed is read as Markdown. */
function verbatim(lines: readonly string[]): string[] {
  return [...lines.map((line) => `    ${printable(line)}`), ''];
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`## ${title}`, '', ...verbatim(lines)] : [];
}

/** As much as can be read. The verdict has already said where that ends, if it ends early. */
function* readable<Item>(items: Iterable<Item>): Generator<Item> {
  try {
    yield* items;
  } catch (error) {
    if (!(error instanceof FileError)) {
      throw error;
    }
  }
}

/** The steps up to `step` as the player saw them, and any fault after it in full. */
function leadingUpTo(log: Log, game: Game, step: number): string[] {
  const first = Math.max(0, step - LAST_MOMENTS * stepsPerMoment(game) + 1);
  const records = [...readable(tell(log, game, first, step))];
  return records
    .filter((told) => !isIdle(game, told))
    .flatMap((told) => (told.record.kind === 'fault' ? detailLines(told) : storyLines(told)));
}

function reproduction(verdict: Verification, at: string, flags: string): string[] {
  const shows = verdict.ok
    ? 'checks that the run is as recorded'
    : 'shows the problem, and exits 0 once it is fixed';
  return [
    `# ${capitalised(shows)}`,
    `runelog verify ${REPORT_LOG_NAME}${flags}`,
    '# Opens the run at that moment',
    `runelog replay ${REPORT_LOG_NAME} --at ${at}${flags}`,
  ];
}

export interface BugReport {
  /** Markdown. It names no path, user or time. */
  readonly text: string;
  /** What to look at: the first fault, or else a step that does not verify, the last note, or the end. */
  readonly at: number | 'fault';
}

export function bugReport(original: Log, game: Game, context: ReportContext): BugReport {
  const { size } = original.source;
  const read: Log['source']['read'] = (offset, length) => original.source.read(offset, length);
  const log = { ...original, source: { name: REPORT_LOG_NAME, size, read } };
  const verdict = verify(log, game, { onProgress: context.onProgress });
  const notes = [...readable(remarksIn(log))].filter(({ kind }) => kind === 'note');
  const [fault] = verdict.faults;
  const lastNote = notes.at(-1);
  const step =
    fault?.after ?? verdict.failure?.step ?? (lastNote ? stepOf(lastNote) : verdict.lastStep);
  const moment = Math.min(step, verdict.lastStep);
  const facts = {
    Game: `${game.id}, rules ${log.header.rules} when the run began, ${game.version} now`,
    Seed: log.header.seed,
    Options: JSON.stringify(log.header.options),
    'Log format': `${log.header.runelog}`,
    ...context.versions,
  };
  // A stack names files on the reporter's machine.
  const faults = verdict.faults.map((found) => ({ ...found, stack: undefined }));
  const at = fault ? 'fault' : moment;
  const text = [
    `# Bug report: ${titleOf(game)}`,
    '',
    ...verbatim(Object.entries(facts).map(([name, value]) => `${name}: ${value}`)),
    ...section(
      "The player's notes",
      firstFew(notes, (note) => [headline(note) ?? ''], MOST_REMARKS),
    ),
    ...section('Verdict', verdictLines({ ...verdict, faults })),
    ...section(
      'To reproduce',
      reproduction(verdict, `${at}`, context.needsRules ? ' --rules FILE' : ''),
    ),
    ...(moment < verdict.lastStep
      ? section(`Leading up to step ${moment}`, leadingUpTo(log, game, moment))
      : []),
    ...section('The last steps', leadingUpTo(log, game, verdict.lastStep)),
  ].join('\n');
  return { text, at };
}
