import type { Art } from '@runelog/core';
import { art } from '../../../shared/presentation/art.ts';
import type { Cause } from '../../events.ts';

const FLAME = art`
  ...r... |   (
  ..rr..r
  .rror.r | ( ) )
  .roorrr
  rroyorr |( ( ) )
  royyyor
  roywyor | \(_)/
  .oywyo.`;

export const EFFECT_ART: Readonly<Record<Cause, Art>> = {
  attack: art`
    ......w |     /
    .....ww
    ....ww. |    /
    ...ww..
    ..ww... |  /
    .ww....
    ww..... | /
    w......`,
  thunder: art`
    ...yyy. |   //
    ..yyy..
    .yyy... |  //_
    .yywyy.
    ...yy.. |   //
    ..yy...
    ..y.... |  /
    .y.....`,
  fire: FLAME,
  burn: FLAME,
  cure: art`
    .w..... | +
    wGw....
    .w...w. |     +
    ....wGw
    .....w. |  +
    ..w....
    .wGw... |    +
    ..w....`,
  poison: art`
    ....G.. |    o
    .G.....
    G.G..G. | O   .
    .G.....
    ....GG. |    O
    G..G..G
    ...G..G |o  .
    ....GG.`,
  paralysis: art`
    y.y.y.y |~~~~~~~
    .y.y.y.
    ....... |
    .......
    y.y.y.y |~~~~~~~
    .y.y.y.
    ....... |
    .......`,
};

export const CAMPFIRE = art`
  .....r..... |     (
  ....rr..o..
  ..o.ror.... |   ) ) (
  ...rooor...
  ...royorr.. |  ( ( ) )
  ..rroyyor..
  ..roywyor.. |   \(_)/
  ...oywyo...
  .BBBBsBBBB. | ==='='===
  gBB.g.g.BBg`;
