import { FileError } from '../errors.ts';
import { shellWord } from '../text.ts';
import { type LogSource, lineNumberAt } from './lines.ts';
import type { Log } from './open.ts';
import { nextCheckpoint } from './seek.ts';

/** Bytes in a log that are not what was written. */
export class DamagedLog extends FileError {
  override name = 'DamagedLog';
  readonly line: number;
  /** The last step before the damage, or -1 if there is none. */
  readonly lastWholeStep: number;

  constructor(source: LogSource, offset: number, problem: string, lastWholeStep: number) {
    const line = lineNumberAt(source, offset);
    const rescue =
      lastWholeStep < 0
        ? 'No step precedes it; use another copy of the log.'
        : `Keep what precedes it with: runelog cut ${shellWord(source.name)} --to ${lastWholeStep} --out rescued.jsonl`;
    const later = lastWholeStep < 0 ? undefined : nextCheckpoint(source, offset + 1)?.position.n;
    const sequel =
      later === undefined ? '' : ` (or what follows it, with --from ${later} in place of --to)`;
    super(`${source.name} is damaged at line ${line}: ${problem}. ${rescue}${sequel}`);
    this.line = line;
    this.lastWholeStep = lastWholeStep;
  }
}

/** What to say of a log that ends in the middle of a line. */
export function tornNotice(log: Log, lastWholeStep: number): string {
  return `${log.source.name} ends in the middle of a line, as after a crash. It opens at step ${lastWholeStep}, its last whole one.`;
}
