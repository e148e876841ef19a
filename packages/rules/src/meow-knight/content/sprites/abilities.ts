import type { Art } from '@runelog/core';
import { art } from '../../../shared/presentation/art.ts';
import type { AbilityId } from '../../state/knight.ts';

export const ABILITY_ART: Readonly<Record<AbilityId, Art>> = {
  fireball: art`
    ..r..rroo. | ~ ~~.--.
    r..rrooyyo
    .rrooyywwy |~~==( @@ )
    ..rrooywwy
    r..rrooyyo | ~ ~~'--'
    .r...rroo.`,
  dash: art`
    bb.cc..w.. |== \\  \
    ....cc.ww.
    .bbb.cc.ww | == >>  >
    .bbb.cc.ww
    ....cc.ww. |== //  /
    bb.cc..w..`,
  quake: art`
    o...yy...o |\   ||   /
    .o..yy..o.
    ..o.ww.o.. | \  \/  /
    s..owwo..s
    sss.oo.sss |===\  /===
    BBsB..BsBB`,
  ward: art`
    .cccccccc. | .------.
    .cbbwwbbc.
    .cwwwwwwc. | |  ++  |
    .cbbwwbbc.
    ..cbwwbc.. |  \____/
    ....cc....`,
  mend: art`
    ..rr..rr.. | /^^\/^^\
    .rwrrrrrr.
    .rrrrrrrr. | \      /
    ..rrrrrr..
    ...rrrr... |   \__/
    ....rr....`,
  spring: art`
    ....GG.... |    /\
    ..GGGGGG..
    .GG....GG. |  / /\ \
    ....ww....
    ..wwwwww.. |   /  \
    .ww....ww.`,
  reach: art`
    ..y....... |  |
    ..y.......
    ssywwwwwww |o=|======>
    ssyccccc..
    ..y....... |  |
    ..y.......`,
  fury: art`
    ..r..r..r. |   /  /  /
    ..r..r..r.
    .or.or.or. |  /  /  /
    .o..o..o..
    yo.yo.yo.. | /  /  /
    y..y..y...`,
  leech: art`
    pppppppppp |\________/
    .ww.tt.ww.
    .ww....ww. | \/    \/
    ..w....w..
    .......... |  o    .
    ..r....r..`,
  thorns: art`
    .w..ww..w. | \  ||  /
    ..GGGGGG..
    wGGmmmmGGw |<=( @@ )=>
    wGGmmmmGGw
    ..GGGGGG.. | /  ||  \
    .w..ww..w.`,
};
