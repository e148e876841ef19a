import type { Art } from '@runelog/core';
import { art } from '../../../shared/presentation/art.ts';
import type { EnemyKind } from '../../state.ts';

export const ENEMY_ART: Readonly<Record<EnemyKind, Art>> = {
  bat: art`
    ........... |
    p...p.p...p
    pp..ppp..pp |/\  ^ ^  /\
    ppppypypppp
    ppppppppppp |\ \(o o)/ /
    p.p.wpw.p.p
    .....p..... | \/\ V /\/
    ...........
    ........... |
    ...........`,
  goblin: art`
    ........... |
    ...........
    G..GGGG..G. |<\ .--. />
    .GGGGGGGG.t
    ..GrGGrG..t | \(o  o)/ |
    ...GwwG...t
    ..BBBBBBGGB |  /\vv/\--+
    .G.BBBB....
    ...G..G.... |   d  b
    ..GG..GG...`,
  wolf: art`
    ........... |
    .g.g.......
    .ggg......t | /\/\     /
    gyggg.....g
    gggggggggg. |<o   \___/
    w.tgggggggg
    .tttgggggg. | w\       )
    ..tg...ggg.
    ..g.g..g.g. |  ||-- ||
    .tt.t.tt.t.`,
  spider: art`
    .....g..... |     |
    .....g.....
    ....mmm.... |    .-.
    .B.mmGmm.B.
    B.BmGGGmB.B |/\/( X )\/\
    ...mmGmm...
    .BBBmmmBBB. | /-(o o)-\
    B..BrmrB..B
    B.B.w.w.B.B |/ / " " \ \
    ..B.....B..`,
  imp: art`
    .........y. |         (
    .w...w..yo.
    .rrrrr..ooy | \,-,/  ( )
    .ryryr..or.
    .rrrrr...r. | (> <)   Y
    ..rwr..rr..
    rrrrrrr.... |--)=(---'
    ..rrr...r..
    ..r.rrrr... |  / \~~~>
    .rr.rr.....`,
  crab: art`
    ........... |
    o.o.....o.o
    o.o.....o.o |(\/)   (\/)
    ooo.w.w.ooo
    .o..o.o..o. | \\ o o //
    .ootttttoo.
    ..ttgtgtt.. |  [#####]
    .otgtgtgto.
    o.ooooooo.o | //'---'\\
    o.o.....o.o`,
  ghoul: art`
    ....ccc.... |    .-.
    ...ccccc...
    ...c.c.c... |   (O O)
    ...ccccc...
    c...c.c...c |m   |=|   m
    cbbbbbbbbbc
    ...bbbbb... | \-/   \-/
    ...bbbbb...
    ...bbbbbb.. |   |/\/\\
    ...b.b.b.b.`,
  ogre: art`
    ...ssss..BB |   .--.  ##
    ..srssrs.BB
    ..ssssss.BB |  (o  o) ##
    ..swsswsdBB
    sssssssss.B |.--'uu'--||
    ssssssssssB
    s.ssssss.ss |m(   .  )m|
    ..BBBBBB..B
    ..ssBBss... |  |_/\_|
    .sss..sss..`,
  golem: art`
    ...ggggg... |   [===]
    ...gcgcg...
    tttgggggttt |[#][o o][#]
    ggdtttttdgg
    gg.ggcgg.gg |[#]#####[#]
    dd.gcccg.dd
    gg.ggcgg.gg |[_]##O##[_]
    gg.ddddd.gg
    ...gg.gg... |  [##|##]
    ..ggg.ggg..`,
  dragon: art`
    ........w.w......r......r..... |        \\      /\     /\
    ......GGGGG.....rrr....rrr....
    ....GGGyGGGG...rrorr..rrorr... |    ,--o  \    /  \   /  \
    .o..GGGGGGGG..rrororrrrororr..
    oyo..w.w.GGGG.rr.GGGGG.r.r.r.G |~=~ 'vv-.  \__/ /\ \_/ /\/\ /|
    royyoGGGGsGGGGGGGGGGGGGG....GG
    .ro......ssGGGGGGGmGGGGGGG.GG. | ~~  '--.\               \_/ /
    ..........ssssssGmGGGmGGGGGG..
    ..........GG..sssmGGGm........ |         _) /-----_) /------'
    ........wGGG....wGGGG.........`,
};
