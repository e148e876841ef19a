import { type Game, titleOf } from '@runelog/core';
import { keyHelp, type Paragraph, paragraph } from '../display.ts';
import type { Save, Transfers } from '../host.ts';
import { type List, type ListItem, ListScreen } from '../screens/list.ts';
import { BestsScreen } from './bests-screen.ts';
import { reportLatest } from './bug-report.ts';
import { openCredits } from './credits.ts';
import type { Lobby } from './lobby.ts';
import { openSettings } from './settings-screen.ts';
import type { Unfinished } from './summary.ts';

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

function startList(lobby: Lobby, latest: Unfinished | undefined): List {
  const { app, host } = lobby;
  const resuming = ({ save, text }: Unfinished): ListItem => ({
    key: 'c',
    label: 'Continue',
    colour: 'white',
    detail: text,
    choose: () => lobby.resume(save),
  });
  const playing = (game: Game, index: number): ListItem => ({
    key: `${index + 1}`,
    label: `Play ${titleOf(game)}`,
    colour: 'white',
    detail: game.tagline,
    choose: () => lobby.chooseSave(game),
  });
  const opening = (transfers: Transfers): ListItem => ({
    key: 'o',
    label: 'Open a log',
    detail: 'Watch it, look into it, or play on from it. You can also drop one on this page.',
    choose: () => transfers.open(),
  });
  return {
    title: 'Start',
    style: 'banner',
    backdrop: { masthead: MASTHEAD },
    items: [
      ...(latest ? [resuming(latest)] : []),
      ...host.games.map(playing),
      ...(host.transfers ? [opening(host.transfers)] : []),
      { key: 'b', label: 'Personal bests', choose: () => app.open(new BestsScreen(lobby)) },
      { key: 's', label: 'Settings', choose: () => openSettings(lobby) },
      { key: 'r', label: 'Credits', choose: () => openCredits(lobby) },
      { key: '!', label: 'Report a bug', choose: () => reportLatest(lobby) },
      ...(host.hasWindow ? [] : [{ key: 'q', label: 'Exit', choose: () => app.closeAll() }]),
    ],
    keys: keyHelp(['Up/Down', 'select'], ['Enter', 'choose']),
    isRoot: true,
  };
}

export class StartScreen extends ListScreen {
  #latest: Unfinished | undefined;

  constructor(lobby: Lobby, latest: Unfinished | undefined) {
    super(lobby.app, () => startList(lobby, this.#latest));
    this.#latest = latest;
  }

  /** Stops offering a save that has been deleted. */
  forget({ id }: Save): void {
    if (id === this.#latest?.save.id) {
      this.#latest = undefined;
      this.selected -= 1;
    }
  }
}
