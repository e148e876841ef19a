import { type Command, Option } from 'commander';
import { gameOption, moment } from '../options.ts';

export function addCommand(
  program: Command,
  usage: string,
  job: string,
  ...examples: string[]
): Command {
  const lines = examples.map((example) => `  runelog ${example}`);
  return program
    .command(usage)
    .description(job)
    .addHelpText('after', `\nExample:\n${lines.join('\n')}`)
    .option('--rules <file>', 'a module whose default export is the game');
}

export function json(): Option {
  return new Option('--json', 'print JSON');
}

export function option(): Option {
  return new Option(
    '--option <name=value>',
    "one of the game's own options; repeat it for more",
  ).argParser(gameOption);
}

export function at(job: string): Option {
  return new Option('--at <step>', `${job}: a number, "end", "fault" or "fault:N"`).argParser(
    moment,
  );
}
