// A row for each setting that has a few values.
import { nextOf } from '@runelog/core';
import { PALETTE_NAMES } from '../colours.ts';
import { clamp } from '../keys.ts';
import type { ListItem } from '../screens/list.ts';
import {
  ANIMATION_PACES,
  BRIGHTNESS,
  MOTIONS,
  RESOLUTIONS,
  type Settings,
  VOLUME,
} from '../settings/settings.ts';
import type { SettingsStore } from '../settings/store.ts';

type NameOf<Value> = Exclude<
  { [Name in keyof Settings]: Settings[Name] extends Value ? Name : never }[keyof Settings],
  'keys'
>;

type Control = (store: SettingsStore) => Pick<ListItem, 'value' | 'adjust'>;
type SettingRow = readonly [label: string, control: Control, detail: string];

function toggle(name: NameOf<boolean>, [off, on] = ['off', 'on']): Control {
  return (store) => ({
    value: store.current[name] ? on : off,
    adjust: () => store.set(name, !store.current[name]),
  });
}

function oneOf<Name extends NameOf<string>>(
  name: Name,
  values: readonly Settings[Name][],
): Control {
  return (store) => ({
    value: store.current[name],
    adjust: (step) => store.set(name, nextOf(values, store.current[name], step)),
  });
}

function percentage(name: NameOf<number>, range: Record<keyof typeof VOLUME, number>): Control {
  return (store) => ({
    value: `${store.current[name]}%`,
    adjust: (step) =>
      store.set(name, clamp(store.current[name] + step * range.step, range.least, range.most)),
  });
}

const PALETTE: SettingRow = [
  'Palette',
  oneOf('palette', PALETTE_NAMES),
  'Colour-blind sets good against bad as blue against orange.',
];

const ANIMATION: SettingRow = [
  'Animation speed',
  oneOf('animation', Object.keys(ANIMATION_PACES) as Settings['animation'][]),
  'How long each blow is shown, and how fast you travel. A key always skips ahead.',
];

const IN_A_TERMINAL: readonly SettingRow[] = [
  PALETTE,
  [
    'Brightness',
    percentage('brightness', BRIGHTNESS),
    'It needs a screen with 256 colours or more.',
  ],
  ANIMATION,
  ['Sound', toggle('sound'), 'A terminal has one sound, its bell, for a refusal or an alarm.'],
  [
    'Mouse',
    toggle('mouse'),
    'While it is on, most terminals select text with Shift held. Once it is off, only Enter turns it on again.',
  ],
];

const IN_A_WINDOW: readonly SettingRow[] = [
  ['Display', toggle('fullScreen', ['window', 'full screen']), 'Esc also leaves the full screen.'],
  [
    'Resolution',
    oneOf('resolution', RESOLUTIONS),
    'The most room that a game takes. Its pixels are always scaled by a whole number.',
  ],
  PALETTE,
  ['Brightness', percentage('brightness', BRIGHTNESS), 'Of the picture and the text alike.'],
  ANIMATION,
  [
    'Motion',
    oneOf('motion', MOTIONS),
    'Reduced has no shaking, gliding, sparks or moving weather. System does as your device asks.',
  ],
  ['Sound volume', percentage('soundVolume', VOLUME), 'Each sound comes from what makes it.'],
  ['Music volume', percentage('musicVolume', VOLUME), 'At 0 there is none.'],
];

export function settingItems(store: SettingsStore, hasWindow = false): ListItem[] {
  const rows = hasWindow ? IN_A_WINDOW : IN_A_TERMINAL;
  return rows.map(([label, control, detail]) => ({ label, detail, ...control(store) }));
}
