import { type LogFile, withLog } from '@runelog/store';
import { clearProgress, progress, progressThrough, type ShowProgress } from './output.ts';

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
  const showUnpacking: ShowProgress = (describe) => show(() => `Unpacking: ${describe()}`);
  return withLog(path, whenOpen, progressThrough(path, showUnpacking));
}
