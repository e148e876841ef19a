import { App, Lobby } from '@runelog/player';
import { runInTerminal } from '@runelog/player/terminal';
import type { FileHost } from './file-host.ts';

/** Takes the terminal over for the screens that `open` opens, until the last of them closes. */
export async function fullScreen(
  host: FileHost,
  { ascii }: { readonly ascii?: boolean },
  open: (lobby: Lobby) => Promise<void>,
): Promise<void> {
  const lobby = new Lobby(new App(), host);
  await open(lobby);
  lobby.warnOfSettings();
  await runInTerminal(lobby.app, { settings: host.settings, isAscii: ascii });
}
