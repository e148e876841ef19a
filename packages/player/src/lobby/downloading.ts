import type { Log } from '@runelog/core';
import type { ListItem } from '../screens/list.ts';
import type { Lobby } from './lobby.ts';

/** A row that downloads a log, where the host keeps its logs out of the player's reach. */
export function downloading(
  { host: { transfers } }: Lobby,
  withLog: (work: (log: Log) => void) => void | Promise<void>,
): ListItem[] {
  const choose = (): void | Promise<void> => withLog((log) => transfers?.download(log));
  return transfers ? [{ key: 'l', label: 'Download the log', choose }] : [];
}
