import { type LogFile, withLog } from '@runelog/store';
import { clearProgress, progress, progressThrough } from './output.ts';

export function unpackingShown(path: string, show = progress()): (fraction: number) => void {
  return progressThrough(path, (describe) => show(() => `Unpacking: ${describe()}`));
}

/** Opens a log for as long as `work` takes, and shows how the unpacking of a gzipped one goes. */
export function withLogShown<Result>(
  path: string,
  work: (log: LogFile) => Result | Promise<Result>,
  show = progress(),
): Promise<Result> {
  const whenOpen = (log: LogFile): Result | Promise<Result> => {
    if (log.isPacked) {
      clearProgress();
    }
    return work(log);
  };
  return withLog(path, whenOpen, unpackingShown(path, show));
}
