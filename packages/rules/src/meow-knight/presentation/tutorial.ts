import type { Label } from '@runelog/core';
import { isInTutorial } from '../mechanics/hall.ts';
import { TERRAIN, tileOf } from '../queries/terrain.ts';
import { middleX } from '../state/space.ts';
import type { State } from '../state.ts';
import { centred } from './layout.ts';
import { livingFoes } from './wording.ts';

interface Lesson {
  readonly lines: readonly [task: string, note: string];
  isDue(state: State, column: number): boolean;
}

/** The last column of a kind of tile that stands on the room's floor. */
function lastColumnOf({ room }: State, tile: string): number {
  return room.rows.at(-2)?.slice(0, -1).lastIndexOf(tile) ?? 0;
}

const RUN_UP_COLUMNS = 3;

/** A new lesson halts a latched run, so none begins this near the spikes, on the ground or over it. */
const SPIKE_MARGIN = 2;

function isBeforeSpikes({ room }: State, column: number): boolean {
  return column < (room.rows.at(-2)?.indexOf(TERRAIN.spike) ?? 0) - SPIKE_MARGIN;
}

/** The first that is due is shown. */
const LESSONS: readonly Lesson[] = [
  {
    lines: ['The exit is open. Go through it.', '{down} drops you through a ledge.'],
    isDue: ({ room }) => room.isOpen,
  },
  {
    lines: ['Run with {left} and {right}.', 'Let go to stop. If you still run, press {down}.'],
    isDue: (state, column) => column < lastColumnOf(state, TERRAIN.wall) - RUN_UP_COLUMNS,
  },
  {
    lines: ['Jump the wall with {jump}.', 'You can steer in the air.'],
    isDue: (state, column) => column <= lastColumnOf(state, TERRAIN.wall),
  },
  {
    lines: ['Break the box with {attack}.', 'Boxes and chests hold gold, and sometimes an item.'],
    isDue: ({ things, knight }) =>
      things.some(({ kind, hp, x }) => kind === 'box' && hp !== 0 && x > knight.x),
  },
  {
    lines: ['Slay the slime with {attack}.', 'It hurts to touch, so let it come to your sword.'],
    isDue: (state, column) => livingFoes(state).length > 0 && isBeforeSpikes(state, column),
  },
  {
    lines: ['Roll through the spikes with {roll}, or jump them.', 'Nothing hurts you in a roll.'],
    isDue: (state, column) => column <= lastColumnOf(state, TERRAIN.spike) + SPIKE_MARGIN,
  },
  {
    lines: ['Climb the ledges and take the key.', 'You can jump up through a ledge.'],
    isDue: () => true,
  },
];

export function lessonOf(state: State): Lesson['lines'] | undefined {
  const column = tileOf(middleX(state.knight));
  return isInTutorial(state)
    ? LESSONS.find((lesson) => lesson.isDue(state, column))?.lines
    : undefined;
}

export function tutorialLabels(state: State): Label[] {
  const lesson = lessonOf(state);
  if (!lesson) {
    return [];
  }
  const sign = { x: 11, width: 58 };
  return [
    centred(3, '', sign),
    centred(4, lesson[0], { ...sign, colour: 'yellow' }),
    centred(5, lesson[1], sign),
    centred(6, '', sign),
    centred(7, '{tutorial} skips the tutorial', { ...sign, colour: 'grey' }),
  ];
}
