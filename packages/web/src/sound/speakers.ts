import type { Music, Scene } from '@runelog/core';
import type { Effect, Settings } from '@runelog/player';

export class Speakers {
  /** Call on a key or a click: a browser makes no sound before one. */
  wake(): void {}

  setVolumes(_settings: Pick<Settings, 'soundVolume' | 'musicVolume'>): void {}

  /** Each is placed by where it is on the scene's board. */
  play(_effects: readonly Effect[], _scene: Scene | undefined): void {}

  /** Called on every frame. `undefined` is silence. */
  setMusic(_music: Music | undefined): void {}
}
