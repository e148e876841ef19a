import type { Scene } from '@runelog/core';
import type { State } from '../state.ts';
import { musicOf } from './atmosphere.ts';
import { boardOf } from './board.ts';
import { ending } from './ending.ts';
import { panelsOf } from './sidebar.ts';
import { mapScene, type Selection } from './world-map.ts';

export function view(state: State, selection?: Selection): Scene {
  const scene = selection
    ? mapScene(state, selection)
    : { board: boardOf(state), panels: panelsOf(state), ending: ending(state) };
  return { ...scene, music: musicOf(state) };
}
