// All art faces right and has an even height, so that its ASCII form stands on the floor too.
import type { Art } from '@runelog/core';
import { art } from '../../../shared/presentation/art.ts';

const STANDING = art`
  .w...w. | /\_/\
  .wwwww.
  .wewew. | (o.o)|
  w.rrr.c
  .wbbbyc | ~/ \ +
  ..w.w..`;

const WAGGING = art`
  .w...w. | /\_/\
  .wwwww.
  .wewew. | (o.o)|
  ..rrr.c
  wwbbbyc | _/ \ +
  ..w.w..`;

const STRIDING = art`
  .w...w. | /\_/\
  .wwwww.
  .wewew. | (o.o)/
  .rrrr.c
  wwbbby. |~_/ \
  .w...w.`;

const PASSING = art`
  .w...w. | /\_/\
  .wwwww.
  .wewew. | (o.o)/
  w.rrr.c
  .wbbby. | ~ |>
  ...w...`;

const RISING = art`
  .w...w. | /\_/\
  .wwwwwc
  .wewewc | (o.o)|
  ..rrry.
  .wbbb.. | ,/ /
  w.w....`;

const FALLING = art`
  .w...w. | /\_/\
  .wwwww.
  wwewew. |\(O.O)/
  wrrrr.c
  ..bbby. |  / \
  .w...w.`;

const SLASHING = art`
  .w...w. | /\_/\
  .wwwww.
  .wewew. | (>.<)
  rrrrr..
  wwbbbwy |~_/ \-+
  .w..w..`;

const RAISING = art`
  cw...w. ||/\_/\
  cwwwww.
  cwewew. |+(>.<)
  yrrrr..
  .wbbb.. | ~/ \
  .w..w..`;

const CURLED = [
  art`
    .www. |/o.o\
    wewew
    rrbbw |\_@_/
    .bbw.`,
  art`
    .rrw. |/ o \
    bbwew
    bbwww |\@o_/
    .wwe.`,
  art`
    .wbb. |/ @ \
    wbbrr
    wewew |\o.o/
    .www.`,
  art`
    .eww. |/ o@\
    wwwbb
    wewbb |\_o_/
    .wrr.`,
];

const DASHING = art`
  ......w...w |      /\_/\
  c.cc..wwwww
  ......wewew |= ==  (>.<)
  .cc.rrrr...
  ...wwbbbycc | ==~__/-+--
  c.c.ww.....`;

const REELING = art`
  w...w.. |/\_/\
  wwwww..
  wrwrw.c |(>o<) /
  .rrrwy.
  w.bbb.. | ~\ \
  .w..ww.`;

const SLUMPED = art`
  .w...w. | /\_/\
  .wwwww.
  .wdwdw. |_(x.x)_
  wbrrrbc`;

const LYING = art`
  ....w...w |    /\_/\
  ....wwwww
  w.bbwdwdw |~___(x.x)
  wwbbrwwww`;

/** The frames of each pose. An eye, `e`, is clear until it is given a colour. */
export const KNIGHT_ART = {
  idle: [STANDING, STANDING, STANDING, WAGGING, WAGGING, WAGGING],
  run: [STRIDING, PASSING],
  jump: [RISING],
  fall: [FALLING],
  raise: [RAISING],
  slash: [SLASHING],
  roll: CURLED,
  dash: [DASHING],
  reel: [REELING],
  fallen: [REELING, REELING, SLUMPED, SLUMPED, SLUMPED, LYING],
} satisfies Record<string, readonly Art[]>;
