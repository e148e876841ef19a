import type { Art, Colour, Picture } from '@runelog/core';
import { bevelled } from '../../shared/presentation/bevel.ts';
import { FOES } from '../content/foes.ts';
import { FOE_ART } from '../content/sprites/bosses.ts';
import { MOUND } from '../content/sprites/enemies.ts';
import { ALARM, DOT } from '../content/sprites/things.ts';
import { isHidden } from '../mechanics/foes/threats.ts';
import { type Foe, type Move, WARNING_MOVES } from '../state/foes.ts';
import { middleX, middleY, PIXEL } from '../state/space.ts';
import { bubbleAround } from './knight-figure.ts';
import {
  above,
  dotAt,
  isLit,
  looped,
  playedOnce,
  progressOf,
  standing,
  wasJustHit,
} from './layout.ts';
import { arc, outline, scattered } from './shapes.ts';

/** The part of its dying for which a foe is still in one piece. */
const WHOLE_WHILE = 0.3;
const TRAIL_PIXELS = [3, 5, 7];

export function isWarning(move: Move): boolean {
  return WARNING_MOVES.some((warning) => warning === move);
}

function frameOf(foe: Foe, tick: number): Art {
  const { kind, move, since, until } = foe;
  const frames = FOE_ART[kind][move] ?? FOE_ART[kind].idle;
  const progress = progressOf(tick, since, until);
  const once = playedOnce(frames, progress);
  if (move === 'die') {
    return scattered(once, Math.max(0, (progress - WHOLE_WHILE) / (1 - WHOLE_WHILE)));
  }
  if (move === 'appear') {
    return scattered(frames[0] as Art, 1 - progress);
  }
  if (move === 'fade') {
    return scattered(once, progress);
  }
  if (isHidden(foe)) {
    return looped(MOUND, tick, 3);
  }
  const isBrisk = FOES[kind].flies || move === 'roll' || kind === 'meow-knight';
  return move === 'dig' ? once : looped(frames, tick + foe.id * 5, isBrisk ? 4 : 8);
}

function tintOf(foe: Foe, tick: number): Colour | undefined {
  if (wasJustHit(foe, tick)) {
    return 'white';
  }
  if (foe.move === 'arrive') {
    return isLit(tick - foe.since + 4, 4) ? 'grey' : undefined;
  }
  return isWarning(foe.move) && isLit(tick - foe.since, 3) ? 'yellow' : undefined;
}

/** The first of the way that it is about to go. */
function trailOf(foe: Foe): Picture[] {
  const { launch } = foe;
  if (!launch) {
    return [];
  }
  const speed = Math.sqrt(launch.vx * launch.vx + launch.vy * launch.vy) || 1;
  return TRAIL_PIXELS.map((pixels) => {
    const ticks = (pixels * PIXEL + foe.width / 2) / speed;
    const dot = dotAt({ x: middleX(foe) + launch.vx * ticks, y: middleY(foe) + launch.vy * ticks });
    return { ...standing(DOT, dot), tint: 'pink' };
  });
}

/** Where its move will do harm, or is doing it. */
export function targetMark(foe: Foe, tick: number): Picture[] {
  const { target, move, since, facing } = foe;
  if (!target) {
    return trailOf(foe);
  }
  if (move === 'slash') {
    const art = arc(target, Math.min(tick - since, 3));
    return [
      { ...standing(art, target), isMirrored: facing < 0, tint: 'pink', id: `foe ${foe.id} slash` },
    ];
  }
  return [standing(outline(target, Math.floor(tick / 4) % 3), target)];
}

export function foePictures(foe: Foe, tick: number): Picture[] {
  const id = `foe ${foe.id}`;
  const look = { isMirrored: foe.facing < 0, tint: tintOf(foe, tick), id };
  const body = { ...standing(bevelled(frameOf(foe, tick)), foe), ...look };
  const [spot = body] = isHidden(foe) ? targetMark(foe, tick) : [];
  return [
    ...(foe.move === 'shield' ? [bubbleAround(foe, tick, `${id} shield`)] : []),
    body,
    ...(isWarning(foe.move) ? [{ ...above(ALARM, spot), id: `${id} alarm` }] : []),
  ];
}
