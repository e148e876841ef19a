import type { Look } from '../colours.ts';
import type { Key } from '../keys.ts';

/** How long an animation takes at each speed, against its normal length. */
export const ANIMATION_PACES = { slow: 2, normal: 1, fast: 0.4, off: 0 } as const;

export const BRIGHTNESS = { least: 50, most: 150, step: 10 } as const;

export const VOLUME = { least: 0, most: 100, step: 10 } as const;

export const MOTIONS = ['system', 'full', 'reduced'] as const;

/** The most of a window that a game takes. */
export const RESOLUTIONS = ['fit', '960x540', '1280x720', '1600x900', '1920x1080'] as const;

/** The keys of those of a game's actions that the player has rebound, by the action's name. */
export type KeyChanges = Readonly<Record<string, readonly Key[]>>;

export interface Settings extends Look {
  readonly sound: boolean;
  readonly animation: keyof typeof ANIMATION_PACES;
  readonly mouse: boolean;
  /** These five are for a window. The volumes are percentages. */
  readonly fullScreen: boolean;
  readonly resolution: (typeof RESOLUTIONS)[number];
  readonly soundVolume: number;
  readonly musicVolume: number;
  /** With `system`, motion is reduced if the operating system asks for that. */
  readonly motion: (typeof MOTIONS)[number];
  /** Where to send bug reports, in place of the project's tracker. It may be empty. */
  readonly tracker: string;
  /** By the game's id. */
  readonly keys: Readonly<Record<string, KeyChanges>>;
}

export const DEFAULT_SETTINGS: Settings = {
  palette: 'standard',
  brightness: 100,
  sound: true,
  animation: 'normal',
  mouse: true,
  fullScreen: false,
  resolution: 'fit',
  soundVolume: 70,
  musicVolume: 40,
  motion: 'system',
  tracker: '',
  keys: {},
};

export function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}
