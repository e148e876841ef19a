#!/usr/bin/env node
import { CommanderError } from 'commander';
import { EXIT } from './exit.ts';
import { createProgram, withDefaultCommand } from './program.ts';

// A reader that has gone, as `head` does, or a terminal that has closed, is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EIO') {
      process.exitCode = EXIT.file;
      process.stderr.write(`runelog: Cannot write the output: ${error.message}\n`);
    }
    process.exit();
  });
}

try {
  await createProgram().parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  } else {
    const { reportError } = await import('./output.ts');
    reportError(error);
  }
}
