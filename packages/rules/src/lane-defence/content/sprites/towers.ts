import type { Art } from '@runelog/core';
import { art } from '../../../shared/presentation/art.ts';
import type { TowerKind } from '../../state.ts';
import { FINE_RAMPART, FINE_TOWERS, outlined, refined } from './fine/index.ts';

/** Most leave their right side clear, so that towers in a row stand apart. */
const COARSE_TOWERS: Readonly<Record<TowerKind, Art>> = {
  gun: art`
    .ww |o=
    tt.
    g.. |[]
    gg.`,
  mine: art`
    ... |
    ...
    .r. |_x_
    ggg`,
  income: art`
    yy. |$$
    yo.
    oy. |[]
    gg.`,
  wall: art`
    s.s |###
    sss
    BsB |###
    sBs`,
  slow: art`
    c.. |*)
    wc.
    cb. |[]
    gg.`,
  fire: art`
    .r. |^^
    ro.
    oy. |[]
    gg.`,
  pierce: art`
    .GG |}>
    Gm.
    Gm. |[]
    gg.`,
  stun: art`
    .P. |ZZ
    Pw.
    pP. |[]
    gg.`,
};

export const TOWER_ART = refined(COARSE_TOWERS, (kind) => outlined(FINE_TOWERS[kind]));

/** For one that is not yet built. It is drawn in one colour, which an outline would blur. */
export const PLAN_ART = refined(COARSE_TOWERS, (kind) => FINE_TOWERS[kind]);

const COARSE_RAMPART = art`
  tg. |#|
  tgg
  tg. |#|=
  yg.
  tgg |#|
  tg.`;

/** One lane's length of the base's wall. */
export const RAMPART: Art = { ...COARSE_RAMPART, fine: FINE_RAMPART };
