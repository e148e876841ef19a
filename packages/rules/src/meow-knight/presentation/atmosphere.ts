import type { Atmosphere, Colour, Light, Music } from '@runelog/core';
import { FOES } from '../content/foes.ts';
import type { Shot } from '../state/shots.ts';
import { type Box, middleX, middleY, PIXEL } from '../state/space.ts';
import type { State } from '../state.ts';
import { isWarning } from './foe-figures.ts';
import { torches } from './ground.ts';
import { cornerOf } from './layout.ts';

/** Slight enough that every hazard is plain to see without a light. */
const DARKNESS = 25;

function glowOf(box: Box, radius: number, colour: Colour): Light {
  const { x, y } = cornerOf({ x: middleX(box), y: middleY(box) });
  return { x: x - 0.5, y: y - 0.5, radius, colour };
}

function shotGlow(shot: Shot): Light[] {
  const colour = shot.side === 'tower' ? 'pink' : 'orange';
  return shot.kind === 'fireball' ? [glowOf(shot, 7, colour)] : [];
}

export function atmosphere(state: State): Atmosphere {
  const { knight, room, foes, things, shots, blasts } = state;
  const lights: Light[] = [
    glowOf(knight, 11, 'grey'),
    ...torches(state).map((torch): Light => ({ radius: 7, colour: 'orange', ...torch })),
    ...(room.isOpen ? [glowOf(room.exit, 10, 'yellow')] : []),
    ...things.filter(({ kind }) => kind === 'key').map((key) => glowOf(key, 7, 'yellow')),
    ...foes.filter(({ move }) => isWarning(move)).map((foe) => glowOf(foe, 10, 'yellow')),
    ...shots.flatMap(shotGlow),
    ...blasts.map((blast) => glowOf(blast, blast.width / PIXEL, 'orange')),
  ];
  return { darkness: DARKNESS, lights };
}

export function music({ phase, foes }: State): Music {
  if (phase !== 'room') {
    return 'calm';
  }
  return foes.some(({ kind }) => FOES[kind].isBoss) ? 'boss' : 'journey';
}
