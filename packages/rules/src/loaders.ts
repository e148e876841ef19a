import type { Game } from '@runelog/core';

/** Each game by its id, in the order of the start screen. A command loads only what it needs. */
export const LOADERS: Readonly<Record<string, () => Promise<Game>>> = {
  designborne: async () => (await import('./designborne/game.ts')).designborne,
  'final-reality': async () => (await import('./final-reality/game.ts')).finalReality,
  wayfarer: async () => (await import('./wayfarer/game.ts')).wayfarer,
  'lane-defence': async () => (await import('./lane-defence/game.ts')).laneDefence,
  'meow-knight': async () => (await import('./meow-knight/game.ts')).meowKnight,
};
