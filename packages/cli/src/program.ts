// Each command's code is loaded only when it runs, which keeps the start of all of them short.
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { checkStretch } from './options.ts';
import { addChecking, addQuestioning, addReporting } from './usage/inspecting.ts';
import { addPlaying, addReading } from './usage/playing.ts';
import { addTesting } from './usage/testing.ts';

const EPILOGUE = `
"runelog" alone opens the start screen.

Exit codes: 0 all is well, 1 a finding, 2 bad usage or script,
3 a file that is damaged, unreadable, locked or cannot be written.`;

export function createProgram(): Command {
  const program = new Command('runelog')
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText('after', EPILOGUE)
    .hook('preAction', (_program, command) => checkStretch(command))
    .exitOverride();
  addPlaying(program);
  addReading(program);
  addQuestioning(program);
  addChecking(program);
  addReporting(program);
  addTesting(program);
  return program;
}

/** With no command, or only flags of `play`, the command is `play`. A mistyped one stays an error. */
export function withDefaultCommand(words: string[]): string[] {
  const [first] = words;
  const isForPlay = !first || (first.startsWith('--') && !['--help', '--version'].includes(first));
  return isForPlay ? ['play', ...words] : words;
}
