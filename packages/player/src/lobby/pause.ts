import { titleOf } from '@runelog/core';
import { paragraph } from '../display.ts';
import { type ListItem, ListScreen } from '../screens/list.ts';
import type { Session } from '../session.ts';
import { reportBug } from './bug-report.ts';
import { downloading } from './downloading.ts';
import type { Lobby } from './lobby.ts';
import { openSettings } from './settings-screen.ts';

export function openPause(lobby: Lobby, { game, run }: Session, showHelp: () => void): void {
  const { app, host } = lobby;
  const save = async (): Promise<void> => {
    await run.flush();
    screen.news = [paragraph(`Saved in ${run.log.source.name}`, 'green')];
  };
  const items: ListItem[] = [
    { key: 'r', label: 'Return to the game', choose: () => app.close(screen) },
    {
      key: 's',
      label: 'Save',
      detail: 'Every turn is saved as it is played. This waits until the disk has it.',
      choose: save,
    },
    ...downloading(lobby, (work) => work(run.log)),
    { key: '?', label: 'Help', choose: showHelp },
    { key: 'o', label: 'Settings', choose: () => openSettings(lobby, game) },
    { key: '!', label: 'Report a bug', choose: () => reportBug(lobby, run.log, game) },
    { key: 't', label: 'Save and exit to the start screen', choose: () => lobby.start() },
    ...(host.hasWindow ? [] : [{ key: 'q', label: 'Save and exit', choose: () => app.closeAll() }]),
  ];
  const about = [run.name, titleOf(game), `seed ${run.recording.header.seed}`];
  const text = [paragraph(about.filter(Boolean).join(', '), 'grey')];
  const screen = new ListScreen(app, () => ({ title: 'Paused', text, items }));
  app.open(screen);
}
