// Each command's code is loaded only when it runs, which keeps the start of all of them short.
import { Command, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { checkStretch, moment, wholeNumber } from './options.ts';

const EPILOGUE = `
"runelog" alone opens the title screen.

Exit codes: 0 all is well, 1 a finding, 2 bad usage or script,
3 a file that is damaged, unreadable, locked or cannot be written.`;

function addCommand(program: Command, usage: string, job: string, ...examples: string[]): Command {
  const lines = examples.map((example) => `  runelog ${example}`);
  return program
    .command(usage)
    .description(job)
    .addHelpText('after', `\nExample:\n${lines.join('\n')}`)
    .option('--rules <file>', 'a module whose default export is the game');
}

function json(): Option {
  return new Option('--json', 'print JSON');
}

function at(job: string): Option {
  return new Option('--at <step>', `${job}: a number, "fault" or "end"`).argParser(moment);
}

function addPlaying(program: Command): void {
  addCommand(
    program,
    'play [game]',
    'Play, and save every turn',
    'play designborne',
    'play --log mine.jsonl',
  )
    .option('--seed <seed>', 'any text; the default is random')
    .option('--log <file>', 'the log to write, or to resume if it exists')
    .option('--state <file>', 'start from this state, as "runelog state" prints it')
    .option('--plain', 'read commands as lines and answer in words')
    .option('--ascii', 'draw with ASCII alone')
    .action(async (game, options) => (await import('./commands/play.ts')).play(game, options));

  addCommand(
    program,
    'run <game>',
    'Play a script or a bot with no screen',
    'run designborne --seed 1 --bot hero --log won.jsonl',
  )
    .option('--seed <seed>', 'any text; the default is random')
    .requiredOption('--log <file>', 'the log to write; an existing one is never overwritten')
    .option('--script <file>', 'one command a line; - is standard input')
    .addOption(new Option('--bot <name>', 'such as hero or random').conflicts('script'))
    .option('--steps <count>', 'stop after this many (default for a bot: 100000)', wholeNumber)
    .option('--state <file>', 'start from this state, as "runelog state" prints it')
    .addOption(json())
    .action(async (game, options) => (await import('./commands/run.ts')).run(game, options));
}

function addReading(program: Command): void {
  addCommand(
    program,
    'replay <log>',
    'Tell a run as the player saw it',
    'replay won.jsonl --at 300',
  )
    .addOption(at('where to start'))
    .addOption(json())
    .action(async (log, options) => (await import('./commands/replay.ts')).replay(log, options));

  addCommand(
    program,
    'state <log> [path]',
    'Print the world, or one value in it, as JSON',
    'state won.jsonl player.runes --at 300',
  )
    .addOption(at('the world after this step'))
    .option('--json', 'print it on one line')
    .action(async (log, path, options) =>
      (await import('./commands/state.ts')).state(log, path, options),
    );

  addCommand(
    program,
    'log <log>',
    'Print commands, draws and events in words',
    'log won.jsonl --from 20 --to 22',
    'log won.jsonl --type damaged',
  )
    .option('--from <step>', 'the first step to print', wholeNumber)
    .option('--to <step>', 'the last step to print', wholeNumber)
    .option('--type <type>', 'only events of this type; or note, refused or fault')
    .addOption(new Option('--commands', 'print a script of the commands').conflicts('json'))
    .option('--json', 'print a line of JSON for each record')
    .action(async (log, options) => (await import('./commands/log.ts')).log(log, options));
}

function addInspecting(program: Command): void {
  addCommand(
    program,
    'verify <logs...>',
    'Rerun logs, or folders of them, and check all they record',
    'verify won.jsonl replays/',
  )
    .option('--strict', 'also rerun the steps that were played under older rules')
    .addOption(json())
    .action(async (logs, options) => (await import('./commands/verify.ts')).verify(logs, options));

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
    .action(async (log, options) => (await import('./commands/cut.ts')).cut(log, options));
}

export function createProgram(): Command {
  const program = new Command('runelog')
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText('after', EPILOGUE)
    .hook('preAction', (_program, command) => checkStretch(command))
    .exitOverride();
  addPlaying(program);
  addReading(program);
  addInspecting(program);
  return program;
}

/** With no command, or only flags of `play`, the command is `play`. A mistyped one stays an error. */
export function withDefaultCommand(words: string[]): string[] {
  const [first] = words;
  const isForPlay = !first || (first.startsWith('--') && !['--help', '--version'].includes(first));
  return isForPlay ? ['play', ...words] : words;
}
