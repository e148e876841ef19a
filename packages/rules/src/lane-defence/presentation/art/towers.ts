import type { Art } from '@runelog/core';
import { art } from '../../../shared/presentation/art.ts';
import type { TowerKind } from '../../state.ts';

export const TOWER_ART: Readonly<Record<TowerKind, Art>> = {
  gun: art`
    t.. |o=-
    tww
    g.. |[_]
    ggg`,
  mine: art`
    ... |
    ...
    .r. |_x_
    ggg`,
  income: art`
    .y. |($)
    yoy
    .y. |[_]
    ggg`,
  wall: art`
    s.s |###
    sss
    BsB |###
    sBs`,
  slow: art`
    c.c |>*<
    .w.
    c.c |[_]
    ggg`,
  fire: art`
    .r. |)^(
    ror
    oyo |[_]
    ggg`,
  pierce: art`
    G.. |}->
    GGw
    G.. |[_]
    ggg`,
  stun: art`
    .PP |~Z~
    Pw.
    .p. |[_]
    ggg`,
};

/** One lane's length of the base's wall. */
export const RAMPART = art`
  tg. |#|
  tgg
  tg. |#|=
  yg.
  tgg |#|
  tg.`;
