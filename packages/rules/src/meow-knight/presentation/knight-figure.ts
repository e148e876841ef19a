import type { Art, Colour, Picture } from '@runelog/core';
import { bevelled } from '../../shared/presentation/bevel.ts';
import { KNIGHT_ART } from '../content/sprites/knight.ts';
import { cutOf } from '../mechanics/sword.ts';
import { actOf, knows } from '../queries.ts';
import { type Box, grown, PIXEL } from '../state/space.ts';
import type { State } from '../state.ts';
import { isLit, looped, playedOnce, progressOf, standing } from './layout.ts';
import { arc, bubble } from './shapes.ts';

const WARD_WANING_TICKS = 20;

function frameOf(state: State): Art {
  const { knight, tick } = state;
  const act = actOf(state);
  if (act !== 'none') {
    return playedOnce(KNIGHT_ART[act], progressOf(tick, knight.actSince, knight.actUntil));
  }
  if (!knight.isGrounded) {
    return looped(KNIGHT_ART[knight.vy < 0 ? 'jump' : 'fall'], tick, 4);
  }
  return looped(KNIGHT_ART[knight.vx === 0 ? 'idle' : 'run'], tick, 4);
}

/** It blinks to grey and never out of sight, so that it can still be steered. */
function tintOf(state: State): Colour | undefined {
  const { knight, tick } = state;
  const act = actOf(state);
  if (act === 'roll' && knows(state, 'thorns')) {
    return isLit(tick, 2) ? 'green' : undefined;
  }
  if (act === 'fallen' || tick >= knight.invincibleUntil || !isLit(tick, 3)) {
    return undefined;
  }
  return act === 'reel' ? 'red' : 'grey';
}

export function bubbleAround(body: Box, tick: number, id: string): Picture {
  const area = grown(body, 3 * PIXEL);
  return { ...standing(bubble(area, Math.floor(tick / 3) % 4), area), id };
}

function ward({ knight, tick }: State): Picture[] {
  const left = knight.wardedUntil - tick;
  const shows = left > WARD_WANING_TICKS || (left > 0 && isLit(tick, 2));
  return shows ? [bubbleAround(knight, tick, 'ward')] : [];
}

function slash(state: State): Picture[] {
  const { knight, tick } = state;
  const cut = cutOf(state);
  if (cut?.cause !== 'sword') {
    return [];
  }
  const art = arc(cut.area, tick - knight.actSince);
  return [{ ...standing(art, cut.area), isMirrored: knight.facing < 0, id: 'slash' }];
}

export function knightPictures(state: State): Picture[] {
  const { knight } = state;
  const look = { isMirrored: knight.facing < 0, tint: tintOf(state), id: 'knight' };
  return [
    ...ward(state),
    ...slash(state),
    { ...standing(bevelled(frameOf(state)), knight), ...look },
  ];
}
