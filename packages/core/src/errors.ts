/** A problem that the user can mend. Its message is one line that says how, and needs no stack. */
export class RunelogError extends Error {}

/** A mistake in the arguments, a script, a starting state or a game module. */
export class UsageError extends RunelogError {
  override name = 'UsageError';
}

/** A file that is missing, foreign, damaged, locked or cannot be written. */
export class FileError extends RunelogError {
  override name = 'FileError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
