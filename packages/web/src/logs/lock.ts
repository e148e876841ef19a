import { FileError } from '@runelog/core';

/** Long enough for a tab that is closing, or a run that is being put away, to let go. */
const PATIENCE_MS = 1000;

/** Makes this tab a save's one writer. Gives the function that lets go; so does closing the tab. */
export function lockSave(id: string): Promise<() => void> {
  if (!isSecureContext) {
    throw new FileError('Saves need this page to be served over https, or from this machine.');
  }
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(`runelog ${id}`, { signal: AbortSignal.timeout(PATIENCE_MS) }, () => {
        return new Promise<void>((unlock) => resolve(unlock));
      })
      .catch(() =>
        reject(new FileError('That save is being played in another tab. Leave it there first.')),
      );
  });
}
