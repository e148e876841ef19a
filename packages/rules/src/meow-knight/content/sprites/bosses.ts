import type { Art } from '@runelog/core';
import { art } from '../../../shared/presentation/art.ts';
import type { FoeKind } from '../../state/foes.ts';
import { ENEMY_ART, type Poses, posesIn } from './enemies.ts';
import { KNIGHT_ART } from './knight.ts';

const SLIME_KNIGHT = art`
  ...rrr.... |   ,rr
  ..r.tt...w
  ..tttttt.w |  /===\  |
  ..tt.y.y.w
  .GttttttGy | (_|o|o)-+
  .GwGGGGGG.
  .GGGGGGGG. | (______)
  .GmGGmGGm.`;

const SLIME_KNIGHT_LOW = art`
  .......... |
  ...rrr....
  ..r.tt...w |  ,/r=\  |
  ..tttttt.w
  .Gtt.y.yGw | (_|o|o)-+
  GGttttttGy
  GGwGGGGGGG |(________)
  GmGGmGGmGG`;

const SLIME_KNIGHT_BRACED = art`
  ..rrr..... |  ,r==\
  .tttttt...
  .tt.r.rG.. | (|>|<)
  GttttttGG.
  GGwGGGyww. |(_____+-->
  GmGGmGGmGG`;

const SLIME_KNIGHT_CHARGING = art`
  ...rrrtt.... |= ,rr==\
  w...tttttt..
  ...Gtt.r.r.. | = (_|>|<)
  ..GGttttttG.
  wGGGGGGGywww |=(______+-->
  .GmGGmGGmG..`;

const SLIME_KNIGHT_FLAT = art`
  ...rtt.... |   /r=\
  ..tttttt..
  GGtt.d.dGG |(__|x|x__)
  GGGGGGGGGG`;

const WIZARD = art`
  ..pp.... |  /\   *
  ...pp..P
  ..pypp.s |_/__\_ |
  ppppppps
  .GwGGw.s | (o.o) |
  .GGsssGs
  .ppppp.s | /___\ |
  .Gp.pG.s`;

const WIZARD_CASTING = art`
  ..pp..wP |  /\  \*
  ...pp.Pw
  ..pypp.s |_/__\_ |
  ppppppps
  GGrGGrGs |\(O.O)/|
  .GGPPP..
  .ppppp.. | /___\
  pGp.pGp.`;

const WIZARD_THROWING = art`
  .pp....... | /\
  ..ppp.....
  ..pypp.... |_/__\_
  ppppppp...
  .GwGGw...P | (>.<)___*
  .GGsssGssw
  .ppppp.... | /___\
  Gpp..G....`;

const WIZARD_SPENT = art`
  .ppp.... | _/\
  p.pypp..
  ppppppp. |/___\_ ,
  .GdGGd.d
  .GGsssGs | (-.-) |
  Gppppp.s`;

const BAD_BAT_UP = art`
  pp..p..p..pp |\\  ^__^  //
  pppp.pp.pppp
  .PpprpprppP. | \\\(OO)///
  ..PppppppP..
  ....wppw.... |    'vv'
  .....pp.....`;

const BAD_BAT_DOWN = art`
  ....p..p.... |    ^__^
  .....pp.....
  .ppprpprppp. | ///(OO)\\\
  pppppppppppp
  pPP.wppw.PPp |//  'vv'  \\
  p....pp....p`;

const BAD_BAT_DIVING = art`
  ppp...p..p |=\\\  ^__^
  .pppp.pppp
  ..Ppppprpr |==>>>>(><)
  ..Pppppppp
  .pppp.wppw |=///  'vv'
  ppp....pp.`;

const BAD_BAT_SWOLLEN = art`
  ...p....p... |  .^----^.
  ...rrrrrr...
  p.rrwrrwrr.p |\(  O  O  )/
  pprrrrrrrrpp
  ..rrrrrrrr.. | (  vvvv  )
  ..rrwyywrr..
  ...rrrrrr... |  '------'
  ....rrrr....`;

const BAD_BAT_SPENT = art`
  ....p..p.... |    ^__^
  ....pppp....
  ..ppdppdpp.. |__//(--)\\__
  ppPPwppwPPpp`;

const DOUBLE = [
  art`
    P.P..P.P |\\ ^^ //
    PP.PP.PP
    .PrPPrP. | \(oo)/
    ...PP...`,
  art`
    ..P..P.. |   ^^
    ...PP...
    PPrPPrPP |//(oo)\\
    P..PP..P`,
];

function darkened(frame: Art): Art {
  const colours = { ...frame.colours, w: 'purple', e: 'yellow', b: 'grey', c: 'red' } as const;
  return { ...frame, colours, ascii: frame.ascii.map((row) => row.replace(/[oO]/g, '#')) };
}

const { idle, run, jump, raise, slash, roll, dash, reel, fallen } = KNIGHT_ART;

export const FOE_ART: Readonly<Record<FoeKind, Poses>> = {
  ...ENEMY_ART,
  'slime-knight': {
    idle: [SLIME_KNIGHT, SLIME_KNIGHT_LOW],
    rest: [SLIME_KNIGHT_LOW],
    brace: [SLIME_KNIGHT_BRACED],
    crouch: [SLIME_KNIGHT_BRACED],
    dash: [SLIME_KNIGHT_CHARGING],
    leap: [SLIME_KNIGHT],
    erupt: [SLIME_KNIGHT],
    dig: [SLIME_KNIGHT_LOW, SLIME_KNIGHT_BRACED, SLIME_KNIGHT_FLAT],
    die: [SLIME_KNIGHT_FLAT],
  },
  'frog-wizard': {
    idle: [WIZARD],
    conjure: [WIZARD_CASTING],
    aim: [WIZARD_CASTING],
    chant: [WIZARD_CASTING],
    throw: [WIZARD_THROWING],
    rest: [WIZARD_SPENT],
    die: [WIZARD_SPENT],
  },
  'bad-bat': {
    idle: [BAD_BAT_UP, BAD_BAT_DOWN],
    shriek: [BAD_BAT_UP],
    dash: [BAD_BAT_DIVING],
    swell: [BAD_BAT_SWOLLEN],
    rest: [BAD_BAT_SPENT],
    die: [BAD_BAT_SPENT],
  },
  'bat-double': { idle: DOUBLE },
  'meow-knight': posesIn(
    {
      idle,
      walk: run,
      leap: jump,
      crouch: raise,
      brace: raise,
      'wind-up': raise,
      chant: jump,
      summon: jump,
      throw: slash,
      slash,
      roll,
      dash,
      reel,
      die: fallen,
    },
    darkened,
  ),
};
