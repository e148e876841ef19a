import { type Game, titleOf, UsageError } from '@runelog/core';
import { COLOURS } from '../colours.ts';
import { keyHelp, type Paragraph } from '../display.ts';
import { type ListItem, ListScreen } from '../screens/list.ts';
import { prompt } from '../screens/prompt.ts';
import { isWebAddress } from '../settings/settings.ts';
import { keepingLine } from './keeping-line.ts';
import { openKeys } from './keys-screen.ts';
import type { Lobby } from './lobby.ts';
import { settingItems } from './setting-items.ts';

const SWATCHES: Paragraph = COLOURS.filter((colour) => !/text|black|shadow/.test(colour)).map(
  (colour) => ({ text: `${colour} `, colour }),
);

function trackerItem({ app, host }: Lobby): ListItem {
  const { tracker } = host.settings.current;
  const set = (url: string): void => {
    if (url !== '' && !isWebAddress(url)) {
      throw new UsageError('The address of a tracker starts with https:// or http://.');
    }
    host.settings.set('tracker', url);
  };
  return {
    label: 'Bug tracker',
    value: tracker || host.tracker || 'none',
    detail: 'The page that "Report a bug" opens.',
    choose: () => prompt(app, 'The address of the bug tracker', set, tracker),
  };
}

/** Each change shows, and is kept, at once. With a game, it offers that game's keys only. */
export function openSettings(lobby: Lobby, game?: Game): void {
  const { app, host } = lobby;
  const store = host.settings;
  const keyItems = (game ? [game] : host.games).map((each) => ({
    label: `Keys for ${titleOf(each)}`,
    value: '...',
    choose: () => openKeys(lobby, each),
  }));
  const screen = new ListScreen(app, () => ({
    title: 'Settings',
    style: 'sheet',
    backdrop: {},
    text: [keepingLine(store), SWATCHES],
    items: [...settingItems(store, host.hasWindow), ...keyItems, trackerItem(lobby)],
    buttons: [{ key: 'escape', label: 'Back', act: () => app.close(screen) }],
    keys: keyHelp(['Up/Down', 'select'], ['Left/Right', 'change'], ['Enter', 'choose']),
  }));
  app.open(screen);
}
