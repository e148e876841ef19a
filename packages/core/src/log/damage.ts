import { FileError } from '../errors.ts';
import { shellWord } from '../text.ts';
import { type LogSource, lineNumberAt } from './lines.ts';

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
    super(`${source.name} is damaged at line ${line}: ${problem}. ${rescue}`);
    this.line = line;
    this.lastWholeStep = lastWholeStep;
  }
}
