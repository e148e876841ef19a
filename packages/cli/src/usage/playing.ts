import { type Command, Option } from 'commander';
import { portNumber, wholeNumber } from '../options.ts';
import { addCommand, at, json, option } from './parts.ts';

/** It never changes, since a browser keeps saves apart by port. */
const DEFAULT_PORT = 7863;

export function addPlaying(program: Command): void {
  addCommand(
    program,
    'play [game]',
    'Play, and save every turn',
    'play designborne',
    'play --log mine.jsonl',
  )
    .option('--seed <seed>', 'any text; the default is random')
    .option('--log <file>', 'the log to write, or to resume if it exists')
    .addOption(option())
    .option('--state <file>', 'start from this state, as "runelog state" prints it')
    .option('--plain', 'read commands as lines and answer in words')
    .option('--ascii', 'draw with ASCII alone')
    .action(async (game, options) => (await import('../commands/play.ts')).play(game, options));

  addCommand(
    program,
    'web',
    'Serve the browser player on this machine, or write it as a site',
    'web --port 8000',
    'web --out site/',
  )
    .option(
      '--port <number>',
      'the port on 127.0.0.1; 0 picks a free one',
      portNumber,
      DEFAULT_PORT,
    )
    .addOption(new Option('--out <folder>', 'write a static site there instead').conflicts('port'))
    .addOption(json())
    .action(async (options) => (await import('../commands/web.ts')).web(options));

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
    .addOption(option())
    .option('--state <file>', 'start from this state, as "runelog state" prints it')
    .addOption(json())
    .action(async (game, options) => (await import('../commands/run.ts')).run(game, options));
}

export function addReading(program: Command): void {
  addCommand(
    program,
    'replay <log>',
    'Watch a run; with no terminal, print it as a story',
    'replay won.jsonl --at 300',
    'replay won.jsonl --html won.html',
  )
    .addOption(at('where to start'))
    .addOption(
      new Option('--html <file>', 'write one page that replays it in a browser').conflicts([
        'follow',
        'plain',
        'ascii',
      ]),
    )
    .option('--follow', 'keep up with a run that is being played')
    .option('--plain', 'print the story even in a terminal')
    .option('--ascii', 'draw with ASCII alone')
    .addOption(json())
    .action(async (log, options) => (await import('../commands/replay.ts')).replay(log, options));

  addCommand(
    program,
    'state <log> [path]',
    'Print the world, or one value in it, as JSON',
    'state won.jsonl player.runes --at 300',
  )
    .addOption(at('the world after this step'))
    .option('--json', 'print it on one line')
    .action(async (log, path, options) =>
      (await import('../commands/state.ts')).state(log, path, options),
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
    .option('--all', 'also the ticks of a game in real time that have nothing to tell')
    .addOption(new Option('--commands', 'print a script of the commands').conflicts('json'))
    .option('--json', 'print a line of JSON for each record')
    .action(async (log, options) => (await import('../commands/log.ts')).log(log, options));
}
