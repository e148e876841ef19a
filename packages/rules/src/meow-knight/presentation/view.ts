import type { Board, Scene } from '@runelog/core';
import type { State } from '../state.ts';
import { atmosphere, music } from './atmosphere.ts';
import { cardTable, type Selection } from './cards.ts';
import { ending } from './ending.ts';
import { foePictures, targetMark } from './foe-figures.ts';
import { crumblingSand, ground } from './ground.ts';
import { hall } from './hall.ts';
import { knightPictures } from './knight-figure.ts';
import { cellOf } from './layout.ts';
import { statusLabels } from './status.ts';
import { blastPicture, exitPictures, shotPicture, thingPictures } from './thing-figures.ts';
import { tutorialLabels } from './tutorial.ts';

/** Shots are drawn last, so that nothing hides one. */
function room(state: State): Board {
  const { tick, things, foes, shots, blasts } = state;
  return {
    tiles: ground(state),
    sprites: [],
    pictures: [
      ...crumblingSand(state),
      ...exitPictures(state),
      ...things.flatMap((thing) => thingPictures(thing, tick)),
      ...blasts.map((blast) => blastPicture(blast, tick)),
      ...foes.flatMap((foe) => targetMark(foe, tick)),
      ...foes.flatMap((foe) => foePictures(foe, tick)),
      ...knightPictures(state),
      ...shots.map((shot) => shotPicture(shot, tick)),
    ],
    labels: [...statusLabels(state), ...tutorialLabels(state)],
    focus: cellOf(state.knight),
    isWhole: true,
    showsBlows: true,
    ...atmosphere(state),
  };
}

function boardOf(state: State, selection: Selection | undefined): Board {
  if (state.phase === 'cards') {
    return cardTable(state, selection);
  }
  return state.phase === 'hall' ? hall(state) : room(state);
}

export function view(state: State, selection?: Selection): Scene {
  return {
    board: boardOf(state, selection),
    panels: [],
    ending: ending(state),
    music: music(state),
  };
}
