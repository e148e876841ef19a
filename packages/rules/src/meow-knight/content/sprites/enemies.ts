import type { Art, Colour } from '@runelog/core';
import { art, trimmedIn } from '../../../shared/presentation/art.ts';
import type { EnemyKind, Move } from '../../state/foes.ts';

/** The frames of each move. One that has none of its own is drawn as `idle`. */
export type Poses = { readonly [Name in Move]?: readonly Art[] } & {
  readonly idle: readonly Art[];
};

export function posesIn(poses: Poses, paint: (frame: Art) => Art): Poses {
  const painted = Object.entries(poses).map(([move, frames]) => [move, frames.map(paint)]);
  return Object.fromEntries(painted) as Poses;
}

const SLIME = art`
  ...... |  __
  .cwcc.
  cc.c.c |(_oo_)
  cccccc`;

const SLIME_TALL = art`
  ..cc.. | /''\
  .cwccc
  .c.c.c | (oo)
  .ccccc`;

const SLIME_FLAT = art`
  .cwcc. |(_--_)
  cccccc`;

const SLIME_SPOUT = art`
  ..cc.. |  /\
  ..cc..
  .crcr. | (><)
  .cccc.
  y.cc.y |'.||.'
  .cccc.`;

const SLIME_POSES: Poses = {
  idle: [SLIME, SLIME, SLIME_TALL],
  walk: [SLIME, SLIME_TALL],
  rest: [SLIME],
  reel: [SLIME_FLAT],
  dig: [SLIME_TALL, SLIME, SLIME_FLAT],
  leap: [SLIME_TALL],
  erupt: [SLIME_SPOUT],
  die: [SLIME_FLAT],
};

const FROG = art`
  ..w.w | _o.o
  .cccc
  cccss |(/__)
  cc.c.`;

const FROG_GULPING = art`
  ..w.w | _o.o
  .cccc
  ccsss |(/_O)
  cc.ss`;

const FROG_PUFFED = art`
  ...r.r. |  _O.O
  ..cccc.
  .ccPPPP | (/(__)
  .ccPPP.`;

const FROG_SPITTING = art`
  ..w.wc | _o.o/
  .cccr.
  ccccr. |(/___\
  cc.ccc`;

const FROG_CROUCHED = art`
  ....... |
  ....r.r
  c.ccccc |/\_>.<)
  ccccsss`;

const FROG_LEAPING = art`
  ....r.r |   _>.<
  ...cccc
  .cccss. |_//'' \
  cc...c.`;

const FROG_BALLS = [
  art`
    .ccw. |/ oo\
    ccccw
    csscc |\_@_/
    .ssc.`,
  art`
    .css. |/ @ \
    ccssc
    wcccc |\oo_/
    .wcc.`,
];

const FROG_DAZED = art`
  ..... |
  ..d.d
  .cccc |(_x.x
  cccss`;

const FROG_POSES: Poses = {
  idle: [FROG, FROG, FROG, FROG_GULPING],
  rest: [FROG, FROG_GULPING],
  aim: [FROG_PUFFED],
  spit: [FROG_SPITTING],
  crouch: [FROG_CROUCHED],
  leap: [FROG_LEAPING],
  roll: FROG_BALLS,
  reel: [FROG_DAZED],
  die: [FROG_DAZED],
};

const BAT_UP = art`
  p....p |\ __ /
  pp..pp
  .pwrp. | \(o)
  ..pp..`;

const BAT_DOWN = art`
  ...... |  __
  ..pp..
  ppwrpp |/\(o)\
  p.pp.p`;

const BAT_ASLEEP = art`
  .tt. | ||
  pppp
  pyyp |(--)
  p..p`;

const BAT_SHRIEKING = art`
  p.pp.p |\\__//
  ppwwpp
  .prrp. | (OO)
  .w..w.`;

const inColour = (poses: Poses, colour: Colour): Poses =>
  posesIn(poses, (frame) => trimmedIn(frame, colour));

/** Marks the ASCII form with a letter, for where two kinds differ only in colour. */
function lettered(poses: Poses, plain: RegExp, letter: string): Poses {
  return posesIn(poses, (frame) => ({
    ...frame,
    ascii: frame.ascii.map((row) => row.replace(plain, letter)),
  }));
}

export const ENEMY_ART: Readonly<Record<EnemyKind, Poses>> = {
  'blue-slime': inColour(SLIME_POSES, 'blue'),
  'orange-slime': lettered(inColour(SLIME_POSES, 'orange'), /o/g, '*'),
  'green-frog': inColour(FROG_POSES, 'green'),
  'blue-frog': lettered(inColour(FROG_POSES, 'blue'), /o/g, '@'),
  'one-eye-bat': {
    idle: [BAT_UP, BAT_DOWN],
    hang: [BAT_ASLEEP],
    shriek: [BAT_SHRIEKING],
    reel: [BAT_DOWN],
    die: [BAT_DOWN],
  },
};

/** The earth over something that tunnels. */
export const MOUND = [
  art`
    .o.. |.oO.
    soos`,
  art`
    ..o. |.Oo.
    soos`,
];
