import type { Art } from '@runelog/core';
import { art } from '../../../shared/presentation/art.ts';
import type { MobKind } from '../../state.ts';
import { FINE_MOBS, outlined, refined } from './fine/index.ts';

/** They all face west. */
const COARSE_MOBS: Readonly<Record<MobKind, Art>> = {
  snowling: art`
    .b. |<")
    ow.
    www |(_)
    www`,
  hare: art`
    P.. |\\
    P..
    ttw |<o,
    t.t`,
  floe: art`
    .w. |/^\
    wcc
    ccb |\_/
    cbb`,
  shard: art`
    ... |
    .w.
    wc. |<>
    .c.`,
  yeti: art`
    .wwww.. | (OO)\
    .rtrwww
    wwwwwtw |d/""\b
    t.w.w.t`,
  scarab: art`
    ... | _
    .cb
    cbb |<@)
    b.b`,
  jackal: art`
    s.. |^ /
    ss.
    .so |<nn
    .ss`,
  scorpion: art`
    .rr | ,)
    ..r
    rpp |}mm
    r.p`,
  cactus: art`
    .P. |\|/
    GGG
    .G. | |
    .m.`,
  sphinx: art`
    byb.... |/oo\__,
    sssb..s
    .ssssss |_/___)
    sss.sss`,
  imp: art`
    r.r |}:{
    yry
    .r. |/ \
    r.r`,
  wisp: art`
    ..b | .~
    .cb
    cwc |(o~
    .c.`,
  magma: art`
    .o. |.-.
    oyo
    ooo |(%)
    ror`,
  ember: art`
    ... |
    .r.
    .y. | &
    .o.`,
  golem: art`
    .P. |[:]
    ppp
    pgp |d b
    g.g`,
  dragon: art`
    Gy.mmm. |<e\/^\,
    GG.mm.G
    oGGGGGG |~(_,,)/
    ..G..G.`,
};

export const MOB_ART = refined(COARSE_MOBS, (kind) => outlined(FINE_MOBS[kind]));
