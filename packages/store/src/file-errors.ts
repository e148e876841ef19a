import { FileError, messageOf, RunelogError } from '@runelog/core';

const NO_PERMISSION = 'permission is denied. Check the permissions, or use another path.';

const ADVICE: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path.',
  ENOTDIR: 'a part of the path is not a folder. Check the path.',
  EEXIST: 'a part of the path is not a folder. Check the path.',
  EISDIR: 'it is a folder. Name a file.',
  ENAMETOOLONG: 'the name is too long. Use a shorter one.',
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EROFS: 'the disk is read-only. Use another path.',
  ENOSPC: 'the disk is full. Free some space and try again.',
  EDQUOT: 'the disk quota is used up. Free some space and try again.',
  EIO: 'the disk reported a failure. Copy the file to another disk, and verify the copy.',
  EFBIG: 'the file has reached the largest size allowed. Raise the limit and try again.',
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Turns an error of the system into one line that says what to do. */
export function fileError(
  action: 'read' | 'write' | 'delete',
  path: string,
  error: unknown,
): RunelogError {
  if (error instanceof RunelogError) {
    return error;
  }
  const advice = ADVICE[codeOf(error) ?? ''] ?? `${messageOf(error)}.`;
  return new FileError(`Cannot ${action} ${path}: ${advice}`, { cause: error });
}

export function tryFile<Result>(
  action: 'read' | 'write' | 'delete',
  path: string,
  work: () => Result,
): Result {
  try {
    return work();
  } catch (error) {
    throw fileError(action, path, error);
  }
}
