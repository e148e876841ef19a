import type { Command } from 'commander';
import { moment, positiveNumber, wholeNumber } from '../options.ts';
import { addCommand, at, json } from './parts.ts';

const WHERE = 'JavaScript over state, events, command and step';

export function addChecking(program: Command): void {
  addCommand(
    program,
    'verify <logs...>',
    'Rerun logs, or folders of them, and check all they record',
    'verify won.jsonl replays/',
  )
    .option('--strict', 'also rerun the steps that were played under older rules')
    .addOption(json())
    .action(async (logs, options) => (await import('../commands/verify.ts')).verify(logs, options));

  addCommand(
    program,
    'cut <log>',
    'Write a part of a log that stands on its own',
    'cut won.jsonl --from 300 --to 320 --out part.jsonl',
  )
    .option('--from <step>', 'start from the world after this step', wholeNumber)
    .option('--to <step>', 'the last step to keep', wholeNumber)
    .requiredOption('--out <file>', 'the log to write; gzipped if its name ends in .gz')
    .addOption(json())
    .action(async (log, options) => (await import('../commands/cut.ts')).cut(log, options));
}

export function addQuestioning(program: Command): void {
  addCommand(
    program,
    'why <log> <path>',
    'Show the events, commands and draws that made a value what it is',
    'why lost.jsonl player.hp',
    'why bug.jsonl player.runes --at fault',
  )
    .addOption(at('look back from here'))
    .option('--count <changes>', 'how many changes to show (default: 5)', positiveNumber)
    .addOption(json())
    .action(async (log, path, options) =>
      (await import('../commands/why.ts')).why(log, path, options),
    );

  addCommand(
    program,
    'diff <log> [other]',
    'Show where two logs part, or what changed between two steps of one',
    'diff mine.jsonl yours.jsonl',
    'diff won.jsonl --from 10 --to 20',
  )
    .option('--from <step>', 'with one log: the earlier world', moment)
    .option('--to <step>', 'with one log: the later world (default: the end)', moment)
    .addOption(at('with two logs: compare the worlds here, not where they part'))
    .addOption(json())
    .action(async (log, other, options) =>
      (await import('../commands/diff.ts')).diff(log, other, options),
    );

  addCommand(
    program,
    'find <logs...>',
    'Find the first step in each log at which an expression holds',
    "find runs/ --where 'state.player.hp < 20'",
    `find runs/ --where 'events.some((event) => event.type === "saleSwindled")'`,
  )
    .requiredOption('--where <expression>', WHERE)
    .addOption(json())
    .action(async (logs, options) => (await import('../commands/find.ts')).find(logs, options));

  addCommand(
    program,
    'stats <logs...>',
    "Show scores, totals, charts, and each chance's odds beside its observed rate",
    'stats won.jsonl',
    'stats runs/',
  )
    .option('--ascii', 'draw the charts with ASCII alone')
    .addOption(json())
    .action(async (logs, options) => (await import('../commands/stats.ts')).stats(logs, options));
}

export function addReporting(program: Command): void {
  addCommand(
    program,
    'shrink <log>',
    'Remove commands while the first fault, or a condition, still shows',
    'shrink bug.jsonl --out small.jsonl',
  )
    .option('--where <expression>', WHERE)
    .option('--fault <number>', 'which fault to keep (default: 1)', positiveNumber)
    .requiredOption('--out <file>', 'the log to write; its last steps also go to NAME.tail.jsonl')
    .addOption(json())
    .action(async (log, options) => (await import('../commands/shrink.ts')).shrink(log, options));

  addCommand(
    program,
    'report <log>',
    'Write a bug report with the log and a page that replays it',
    'report bug.jsonl --out report/',
  )
    .requiredOption('--out <folder>', 'where to write report.md, run.jsonl.gz and report.html')
    .addOption(json())
    .action(async (log, options) => (await import('../commands/report.ts')).report(log, options));
}
