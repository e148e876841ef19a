import type { Scene } from '@runelog/core';
import type { State } from '../state.ts';
import { atmosphere, music } from './atmosphere.ts';
import { ending } from './ending.ts';
import { figures } from './figures.ts';
import { ground } from './ground.ts';
import { middleOf } from './layout.ts';
import { panel } from './panel.ts';
import { reselect, type Selection } from './selection.ts';

/** The field and the base are too wide to stand beside a sidebar, so the board has its own. */
export function view(state: State, selection?: Selection): Scene {
  const parts = figures(state, selection);
  return {
    board: {
      tiles: ground(state, selection),
      sprites: parts.flatMap(({ sprites = [] }) => sprites),
      pictures: parts.flatMap(({ pictures = [] }) => pictures),
      labels: [...parts.flatMap(({ labels = [] }) => labels), ...panel(state, selection)],
      focus: middleOf(reselect(state, selection)),
      isWhole: true,
      ...atmosphere(state),
    },
    panels: [],
    ending: ending(state),
    music: music(state),
  };
}
