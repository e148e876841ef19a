import type { Image } from '@runelog/core';
import { image } from '../../../shared/presentation/image.ts';
import type { Projectile, StatusId } from '../../state.ts';

export const SHOT_IMAGES: Readonly<Record<Projectile, Image>> = {
  bullet: image`
    ....
    ....
    ....
    Yyww
    .OYt
    ....
    ....
    ....`,
  blast: image`
    r..o
    .oy.
    oywr
    ywwy
    rwyo
    .yo.
    o..r
    ....`,
  frost: image`
    ....
    .c..
    bwc.
    cwwc
    bwc.
    .c..
    ....
    ....`,
  flame: image`
    ....
    r...
    .ro.
    royy
    Royw
    .ro.
    R...
    ....`,
  spike: image`
    ....
    ....
    F.G.
    GGww
    F.G.
    ....
    ....
    ....`,
  shock: image`
    ..Pw
    .Pw.
    Pw..
    wwwP
    ..wP
    .wP.
    wP..
    ....`,
  snowball: image`
    ....
    .ww.
    wwwt
    wwtT
    .tT.
    ....
    ....
    ....`,
  icicle: image`
    ....
    ...b
    .ccb
    wwcb
    ...N
    ....
    ....
    ....`,
  sand: image`
    ....
    .s.S
    sws.
    sssS
    .sS.
    S...
    ....
    ....`,
  needle: image`
    ....
    ...F
    wGGF
    ....
    ..wG
    ....
    ....
    ....`,
  spark: image`
    ....
    .y..
    ywyo
    .yo.
    ...r
    ....
    ....
    ....`,
  rock: image`
    ....
    .tg.
    tggh
    gghh
    .hD.
    ....
    ....
    ....`,
};

export const STATUS_IMAGES: Readonly<Record<StatusId, Image>> = {
  slow: image`
    ....
    ....
    ....
    b.b.
    .w..
    bwb.
    .w..
    b.b.`,
  stun: image`
    ....
    ....
    ....
    PPP.
    ..P.
    .P..
    P...
    PPP.`,
  burn: image`
    ....
    ....
    .r..
    .r..
    ror.
    oyo.
    oyo.
    .o..`,
};

/** Repeated along the feet of a mob that suffers it. */
export const STATUS_FRINGES: Readonly<Record<StatusId, Image>> = {
  slow: image`
    ....
    w...
    ww.w
    wwww`,
  stun: image`
    ....
    .w..
    w.w.
    ...w`,
  burn: image`
    ..w.
    w.w.
    w.ww
    wwww`,
};

const BAR = image`
  ........
  ........
  ........
  ........
  ........
  GGGGDDDD
  kkkkkkkk
  ........`;

/** A cell of a health bar, by how many of its four pixels are filled. It is drawn in green. */
export const BAR_CELLS: readonly Image[] = [0, 1, 2, 3, 4].map((filled) => ({
  ...BAR,
  pixels: BAR.pixels.map((row) => row.slice(4 - filled, 8 - filled)),
}));
