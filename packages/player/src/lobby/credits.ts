import { keyHelp, paragraph } from '../display.ts';
import { type ListItem, ListScreen } from '../screens/list.ts';
import { isWebAddress } from '../settings/settings.ts';
import { visit } from './bug-report.ts';
import type { Lobby } from './lobby.ts';

export async function openCredits(lobby: Lobby): Promise<void> {
  const { app, host } = lobby;
  const items = (await host.credits()).map(({ name, role, url = '' }): ListItem => {
    const open = async (): Promise<void> => {
      screen.news = [paragraph(await visit(lobby, url), 'yellow')];
    };
    return isWebAddress(url)
      ? {
          label: name,
          note: url.replace(/^https?:\/\//, ''),
          detail: `${role}. ${url}`,
          choose: open,
        }
      : { label: name, note: role, detail: `${role}.`, colour: 'white' };
  });
  const screen = new ListScreen(app, () => ({
    title: 'Credits',
    style: 'sheet',
    backdrop: {},
    items,
    buttons: [{ key: 'escape', label: 'Back', act: () => app.close(screen) }],
    keys: keyHelp(['Up/Down', 'select'], ['Enter', 'open the link']),
  }));
  app.open(screen);
}
