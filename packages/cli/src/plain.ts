import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { OpenRun } from '@runelog/core';
import { FileError } from '@runelog/core';
import { type Host, LineMode, latestUnfinished, Session } from '@runelog/player';
import { boundedInput } from '@runelog/store';
import { EXIT, raiseExitCode } from './exit.ts';
import { notice, print } from './output.ts';

/** Reads standard input a line at a time. `undefined` is its end. */
type ReadLine = () => Promise<string | undefined>;

/** `undefined` if the player would rather quit. */
async function offerLatestSave(
  host: Host,
  readLine: ReadLine,
  newRun: () => Promise<OpenRun>,
): Promise<OpenRun | undefined> {
  const latest = await latestUnfinished(host);
  if (!latest) {
    return newRun();
  }
  while (true) {
    await print([`Continue ${latest.text}? Type yes, no for a new game, or quit.`]);
    const answer = ((await readLine()) ?? 'quit').trim().toLowerCase();
    if (/^(y|yes)$/.test(answer)) {
      return latest.save.resume();
    }
    if (/^(n|no|q|quit)$/.test(answer)) {
      return answer.startsWith('n') ? newRun() : undefined;
    }
  }
}

async function converse(run: OpenRun, readLine: ReadLine, isPerson: boolean): Promise<void> {
  const session = new Session(run);
  const said: string[] = [];
  const mode = new LineMode(session, (line) => said.push(line), isPerson);
  run.notices.forEach(notice);
  mode.begin();
  while (!mode.isFinished) {
    await print(said.splice(0));
    try {
      mode.enter((await readLine()) ?? 'quit');
    } catch (error) {
      // A person can free some space and try again. A program's next lines would be out of step.
      if (!(isPerson && error instanceof FileError)) {
        await print(said);
        throw error;
      }
      said.push(`That was not played. ${error.message}`);
    }
    raiseExitCode(session.faults > 0 ? EXIT.finding : EXIT.ok);
  }
}

/** Line mode on standard input and output. Only a person at a terminal is asked questions. */
export async function playByLines(
  host: Host,
  requested: OpenRun | undefined,
  newRun: () => Promise<OpenRun>,
): Promise<void> {
  const isPerson = Boolean(process.stdin.isTTY);
  const source = isPerson ? process.stdin : Readable.from(boundedInput());
  // With `terminal` off, readline leaves echo and editing to the terminal and moves no cursor.
  const input = createInterface({ input: source, terminal: false, crlfDelay: Infinity });
  const lines = input[Symbol.asyncIterator]();
  const readLine: ReadLine = async () => {
    if (isPerson) {
      process.stdout.write('> ');
    }
    return (await lines.next()).value;
  };
  try {
    const run =
      requested ?? (await (isPerson ? offerLatestSave(host, readLine, newRun) : newRun()));
    await (run && converse(run, readLine, isPerson));
  } finally {
    input.close();
    source.destroy();
    process.stdin.destroy();
  }
}
