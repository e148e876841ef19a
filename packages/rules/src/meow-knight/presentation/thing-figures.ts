// The exit, the objects of a room, and what flies and bursts in it.

import type { Art, Colour, Picture } from '@runelog/core';
import { bevelled } from '../../shared/presentation/bevel.ts';
import { TOP_FLOOR } from '../content/floors.ts';
import {
  ALARM,
  DOT,
  EXIT_ART,
  HANGING_BULLET,
  OPEN_CHEST,
  POINTER,
  SHOT_ART,
  THING_ART,
} from '../content/sprites/things.ts';
import { BREAKING_TICKS, CANNON } from '../content/things.ts';
import type { Blast, Shot } from '../state/shots.ts';
import { middleX, middleY } from '../state/space.ts';
import type { Thing } from '../state/things.ts';
import type { State } from '../state.ts';
import { above, dotAt, isLit, looped, progressOf, standing, wasJustHit } from './layout.ts';
import { BLAST_STAGES, fireburst, scattered } from './shapes.ts';

/** How far along the chain each link is. */
const LINKS = [0, 0.3, 0.6];

/** A fight that ends the game has no use for its exit. */
export function exitPictures({ room, tick, floor, isPractice }: State): Picture[] {
  if (isPractice || floor === TOP_FLOOR) {
    return [];
  }
  const frame = looped(EXIT_ART[room.isOpen ? 'open' : 'shut'], tick, 8);
  const door = standing(bevelled(frame), room.exit);
  const pointer = above(bevelled(POINTER), door);
  const bob = isLit(tick, 8) ? 0 : 0.5;
  return room.isOpen ? [door, { ...pointer, y: pointer.y - bob }] : [door];
}

function frameOf({ kind, goneAt }: Thing, tick: number): Art {
  const whole = looped(THING_ART[kind], tick, 10);
  if (goneAt === undefined) {
    return whole;
  }
  const progress = progressOf(tick, goneAt - BREAKING_TICKS, goneAt);
  return scattered(kind === 'chest' ? OPEN_CHEST : whole, progress);
}

function chainOf(ball: Thing): Picture[] {
  const { pivot, id } = ball;
  if (!pivot) {
    return [];
  }
  return LINKS.map((part) => {
    const x = pivot.x + (middleX(ball) - pivot.x) * part;
    const y = pivot.y + (middleY(ball) - pivot.y) * part;
    const link = standing(DOT, dotAt({ x, y }));
    return { ...link, tint: part === 0 ? 'white' : undefined, id: `thing ${id} link ${part}` };
  });
}

function isAboutToFire({ firesAt }: Thing, tick: number): boolean {
  return firesAt !== undefined && firesAt - tick <= CANNON.warningTicks;
}

function tintOf(thing: Thing, tick: number): Colour | undefined {
  if (wasJustHit(thing, tick)) {
    return 'white';
  }
  return isAboutToFire(thing, tick) && isLit(tick, 3) ? 'yellow' : undefined;
}

export function thingPictures(thing: Thing, tick: number): Picture[] {
  const isMirrored = thing.kind === 'cannon' && thing.facing < 0;
  const look = { isMirrored, tint: tintOf(thing, tick), id: `thing ${thing.id}` };
  const body = { ...standing(bevelled(frameOf(thing, tick)), thing), ...look };
  return [
    ...chainOf(thing),
    body,
    ...(isAboutToFire(thing, tick) ? [{ ...above(ALARM, body), id: `${look.id} alarm` }] : []),
  ];
}

/** The tower's fireballs are pink, so that they are not taken for the knight's. */
export function shotPicture(shot: Shot, tick: number): Picture {
  const { kind, side, vx, fliesAt, id } = shot;
  const isHanging = kind === 'bullet' && tick < fliesAt;
  const art = isHanging ? HANGING_BULLET : looped(SHOT_ART[kind], tick, 2);
  const tint = kind === 'fireball' && side === 'tower' ? 'pink' : undefined;
  return { ...standing(bevelled(art), shot), isMirrored: vx < 0, tint, id: `shot ${id}` };
}

export function blastPicture(blast: Blast, tick: number): Picture {
  const stage = Math.floor(progressOf(tick, blast.since, blast.until) * BLAST_STAGES);
  return standing(fireburst(blast, stage), blast);
}
