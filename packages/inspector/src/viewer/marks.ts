import { type Log, linesBetween, stepOfLine } from '@runelog/core';
import type { TimelineMark } from '@runelog/player';
import { isFault, isNote } from './search.ts';

const SLICE_BYTES = 2 * 1024 * 1024;
const MOST_MARKS = 1024;

/** Where a log's notes and faults are. It is filled a slice at a time, so a long log opens at once. */
export class MarkIndex {
  readonly #log: Log;
  #offset: number;
  #scannedSize = 0;
  /** Marks that fall within this many steps are merged, which bounds their number. */
  #grain = 1;
  #marks = new Map<number, { step: number; isFault: boolean }>();

  constructor(log: Log) {
    this.#log = log;
    this.#offset = log.top.offset;
  }

  get isComplete(): boolean {
    return this.#scannedSize === this.#log.source.size;
  }

  /** Faults last, so that they are drawn over notes. */
  get marks(): TimelineMark[] {
    return [...this.#marks.values()]
      .sort((left, right) => Number(left.isFault) - Number(right.isFault))
      .map(({ step, isFault }) =>
        isFault ? { step, glyph: '!', colour: 'red' } : { step, glyph: '*', colour: 'yellow' },
      );
  }

  scanMore(): void {
    const { source } = this.#log;
    const end = Math.min(this.#offset + SLICE_BYTES, source.size);
    for (const line of linesBetween(source, this.#offset, end)) {
      // A line that is still being written is read again next time.
      this.#offset = line.terminated ? line.end : line.start;
      if (isNote(line) || isFault(line)) {
        this.#add(stepOfLine(line) ?? 0, isFault(line));
      }
      this.#scannedSize = line.end;
    }
    this.#scannedSize = Math.max(this.#scannedSize, end);
  }

  #add(step: number, isFaulty: boolean): void {
    const bucket = Math.floor(step / this.#grain);
    if (!this.#marks.get(bucket)?.isFault) {
      this.#marks.set(bucket, { step, isFault: isFaulty });
    }
    if (this.#marks.size > MOST_MARKS) {
      const marks = [...this.#marks.values()];
      this.#grain *= 2;
      this.#marks = new Map();
      for (const mark of marks) {
        this.#add(mark.step, mark.isFault);
      }
    }
  }
}
