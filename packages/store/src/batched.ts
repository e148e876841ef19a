import type { HeldLog } from '@runelog/core';

const BATCH_CHARACTERS = 64 * 1024;
const LONGEST_WAIT_MS = 50;

/**
 * Writes many steps at once, for a run that nobody watches. If the process is killed, the last
 * moment's steps are not in the file. The first append, which holds the header, is written at once.
 */
export function batched(held: HeldLog): HeldLog {
  let waiting = '';
  let dueAt = 0;
  let timer: NodeJS.Timeout | undefined;

  /** If it throws, `more` is dropped, as a step that was not taken, and the rest waits on. */
  function write(more = ''): void {
    clearTimeout(timer);
    timer = undefined;
    if (waiting !== '' || more !== '') {
      held.append(waiting + more);
    }
    waiting = '';
    dueAt = performance.now() + LONGEST_WAIT_MS;
  }

  function writeWhenIdle(): void {
    try {
      write();
    } catch {
      // The next append tries again, and has a caller to tell.
    }
  }

  return {
    source: held.source,
    truncate: (offset) => held.truncate(offset),
    append(text) {
      if (waiting.length >= BATCH_CHARACTERS || performance.now() >= dueAt) {
        write(text);
      } else {
        waiting += text;
        timer ??= setTimeout(writeWhenIdle, LONGEST_WAIT_MS);
      }
    },
    flush() {
      write();
      return held.flush();
    },
    close() {
      try {
        write();
      } finally {
        held.close();
      }
    },
  };
}
