// The little that is kept in localStorage.
import type { Host, SettingsFile } from '@runelog/player';

const SETTINGS = 'runelog settings';
const HINT = 'runelog hint ';

export const localSettings: SettingsFile = {
  name: 'Kept in this browser',
  read: () => localStorage.getItem(SETTINGS) ?? '',
  write: (text) => localStorage.setItem(SETTINGS, text),
};

/** Losing a hint's mark costs only a repeated hint, so a store that fails is no reason to stop. */
export function hintMemory(): Host['seenHints'] {
  const seen = new Set<string>();
  const attempt = (work: () => unknown): unknown => {
    try {
      return work();
    } catch {
      return undefined;
    }
  };
  return {
    has: (id) => seen.has(id) || !!attempt(() => localStorage.getItem(HINT + id)),
    add(id) {
      seen.add(id);
      attempt(() => localStorage.setItem(HINT + id, 'seen'));
    },
  };
}
