import { titleOf } from '@runelog/core';
import type { Screen } from '../app.ts';
import { keyHelp, type Paragraph, paragraph } from '../display.ts';
import { type ListItem, ListScreen } from '../screens/list.ts';
import { BestsScreen } from './bests-screen.ts';
import { reportLatest } from './bug-report.ts';
import { openCredits } from './credits.ts';
import type { Lobby } from './lobby.ts';
import { openSettings } from './settings-screen.ts';
import { continuation, latestSave } from './summary.ts';

const LOGO = [
  '█▀▀▄ █  █ █▄ █ █▀▀▀ █    ▄▀▀▄ ▄▀▀▀',
  '█▄▄▀ █  █ █ ▀█ █▀▀  █    █  █ █ ▀█',
  '█  █ ▀▄▄▀ █  █ █▄▄▄ █▄▄▄ ▀▄▄▀ ▀▄▄█',
];

const MASTHEAD: readonly Paragraph[] = [
  [],
  ...LOGO.map((line) => paragraph(line, 'yellow')),
  paragraph('Every step is written down.', 'grey'),
];

async function continueItems(lobby: Lobby): Promise<ListItem[]> {
  const { host } = lobby;
  const save = await latestSave(host.games.map((game) => host.saves(game)));
  const detail = await continuation(save);
  return save && detail
    ? [{ key: 'c', label: 'Continue', colour: 'white', detail, choose: () => lobby.resume(save) }]
    : [];
}

export async function startScreen(lobby: Lobby): Promise<Screen> {
  const { app, host } = lobby;
  const items: ListItem[] = [
    ...(await continueItems(lobby)),
    ...host.games.map((game, index) => ({
      key: `${index + 1}`,
      label: `Play ${titleOf(game)}`,
      colour: 'white' as const,
      detail: game.tagline,
      choose: () => lobby.chooseSave(game),
    })),
    { key: 'b', label: 'Personal bests', choose: () => app.open(new BestsScreen(lobby)) },
    { key: 's', label: 'Settings', choose: () => openSettings(lobby) },
    { key: 'r', label: 'Credits', choose: () => openCredits(lobby) },
    { key: '!', label: 'Report a bug', choose: () => reportLatest(lobby) },
    { key: 'q', label: 'Exit', choose: () => app.closeAll() },
  ];
  return new ListScreen(app, () => ({
    title: 'Start',
    style: 'banner',
    backdrop: { masthead: MASTHEAD },
    items,
    keys: keyHelp(['Up/Down', 'select'], ['Enter', 'choose']),
    isRoot: true,
  }));
}
