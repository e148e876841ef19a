// What each sound looks like.
import type { Colour, Sound } from '@runelog/core';
import type { Burst } from './particles.ts';

export interface Reaction {
  readonly bursts?: readonly Burst[];
  /** The figure that stands there turns this colour for a moment. */
  readonly flash?: Colour;
  /** How far the board is thrown, in pixels of art. */
  readonly shake?: number;
  /** What has vanished there dissolves. */
  readonly dissolves?: boolean;
}

function sparks(...colours: Colour[]): Burst {
  return { colours, count: 10, speed: 6, gravity: 9, seconds: 0.32 };
}

function motes(...colours: Colour[]): Burst {
  return { colours, count: 12, speed: 2.4, gravity: -4, seconds: 0.6, size: 2 };
}

function dust(...colours: Colour[]): Burst {
  return { colours, count: 8, speed: 3, gravity: 1, seconds: 0.35, size: 2 };
}

function ring(...colours: Colour[]): Burst {
  return { colours, count: 24, speed: 6, gravity: 0, seconds: 0.4, isRing: true };
}

const FIREBALL: Burst = {
  colours: ['yellow', 'orange', 'red', 'white', 'grey'],
  count: 36,
  speed: 8,
  gravity: -2,
  seconds: 0.5,
  size: 3,
};

export const REACTIONS: Readonly<Partial<Record<Sound, Reaction>>> = {
  alarm: { shake: 2 },
  dirge: { shake: 2, dissolves: true },
  fanfare: { bursts: [ring('yellow', 'white'), motes('yellow', 'pink', 'cyan')] },
  hit: { bursts: [sparks('white', 'yellow')], flash: 'white' },
  hurt: { bursts: [sparks('red', 'white')], flash: 'red', shake: 1.5 },
  clang: { bursts: [sparks('white', 'cyan', 'grey')] },
  blast: { bursts: [FIREBALL, ring('orange')], flash: 'white', shake: 3, dissolves: true },
  zap: { bursts: [ring('yellow', 'purple'), sparks('white', 'cyan')], flash: 'yellow' },
  flame: { bursts: [motes('orange', 'yellow', 'red')], flash: 'orange' },
  frost: { bursts: [{ ...motes('cyan', 'white', 'blue'), gravity: 3 }], flash: 'cyan' },
  squelch: { bursts: [{ ...sparks('green', 'moss'), speed: 4, size: 2 }], dissolves: true },
  death: { bursts: [dust('white', 'grey')], dissolves: true },
  crumble: { bursts: [{ ...sparks('grey', 'brown'), size: 3 }], shake: 2, dissolves: true },
  build: { bursts: [dust('sand', 'white')] },
  coin: { bursts: [{ ...motes('yellow', 'white', 'orange'), count: 8, size: 1 }] },
  jump: { bursts: [{ ...dust('grey'), count: 4 }] },
  thud: { bursts: [dust('grey', 'sand')], shake: 0.7 },
  chime: { bursts: [motes('white', 'green', 'cyan')] },
  gate: { bursts: [ring('purple', 'pink'), motes('purple', 'white')] },
};

/** For an effect that has a place and no sound. */
export const SILENT_BLOW: Reaction = { bursts: [{ ...sparks('white'), count: 5 }], flash: 'white' };
