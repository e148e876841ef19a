import { capitalised, type Game, nextOf, titleOf, UsageError } from '@runelog/core';
import { COLOURS, PALETTE_NAMES } from '../colours.ts';
import { keyHelp, type Paragraph } from '../display.ts';
import { clamp } from '../keys.ts';
import { type ListItem, ListScreen } from '../screens/list.ts';
import { prompt } from '../screens/prompt.ts';
import { ANIMATION_PACES, BRIGHTNESS, isWebAddress, type Settings } from '../settings/settings.ts';
import type { SettingsStore } from '../settings/store.ts';
import { keepingLine } from './keeping-line.ts';
import { openKeys } from './keys-screen.ts';
import type { Lobby } from './lobby.ts';

const SPEEDS = Object.keys(ANIMATION_PACES) as Settings['animation'][];

const SWATCHES: Paragraph = COLOURS.filter((colour) => !/text|black|shadow/.test(colour)).map(
  (colour) => ({ text: `${colour} `, colour }),
);

function switchItem(store: SettingsStore, name: 'sound' | 'mouse', detail: string): ListItem {
  const isOn = store.current[name];
  const adjust = (): void => store.set(name, !isOn);
  return { label: capitalised(name), value: isOn ? 'on' : 'off', detail, adjust };
}

function lookItems(store: SettingsStore): ListItem[] {
  const { palette, brightness, animation } = store.current;
  const { least, most, step: percent } = BRIGHTNESS;
  return [
    {
      label: 'Palette',
      value: palette,
      detail: 'Colour-blind sets good against bad as blue against orange.',
      adjust: (step) => store.set('palette', nextOf(PALETTE_NAMES, palette, step)),
    },
    {
      label: 'Brightness',
      value: `${brightness}%`,
      detail: 'It needs a screen with 256 colours or more.',
      adjust: (step) => store.set('brightness', clamp(brightness + step * percent, least, most)),
    },
    {
      label: 'Animation speed',
      value: animation,
      detail: 'How long each blow is shown, and how fast you travel. A key always skips ahead.',
      adjust: (step) => store.set('animation', nextOf(SPEEDS, animation, step)),
    },
  ];
}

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
    items: [
      ...lookItems(store),
      switchItem(store, 'sound', 'A terminal has one sound, its bell, for a refusal or an alarm.'),
      switchItem(
        store,
        'mouse',
        'While it is on, most terminals select text with Shift held. Once it is off, only Enter turns it on again.',
      ),
      ...keyItems,
      trackerItem(lobby),
    ],
    buttons: [{ key: 'escape', label: 'Back', act: () => app.close(screen) }],
    keys: keyHelp(['Up/Down', 'select'], ['Left/Right', 'change'], ['Enter', 'choose']),
  }));
  app.open(screen);
}
