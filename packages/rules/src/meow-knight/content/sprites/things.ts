import type { Art } from '@runelog/core';
import { art } from '../../../shared/presentation/art.ts';
import type { ShotKind } from '../../state/shots.ts';
import type { ThingKind } from '../../state/things.ts';

export const THING_ART: Readonly<Record<ThingKind, readonly Art[]>> = {
  box: [
    art`
      ssss |[\/]
      sBBs
      sBBs |[/\]
      ssss`,
  ],
  chest: [
    art`
      .ooo. |/===\
      oBBBo
      yywyy |[_$_]
      oBBBo`,
  ],
  fish: [
    art`
      ...... |
      P..PP.
      PPPPbP |><((o>
      P..ww.`,
    art`
      ...... |
      ...PP.
      PPPPbP |-<((o>
      P..ww.`,
  ],
  key: [
    art`
      ..... |
      yyy..
      y.yyy |O==n=
      yyy.y`,
    art`
      ..... |  *
      wyy..
      y.yyy |O==n=
      yyy.y`,
  ],
  'spike-block': [
    art`
      rttr |<##>
      tggt
      tggt |<##>
      rttr`,
    art`
      trrt |>##<
      rggr
      rggr |>##<
      trrt`,
  ],
  'spike-ball': [
    art`
      ... |\|/
      rtr
      twt |/O\
      rtr`,
    art`
      ... |\|/
      trt
      rwr |/O\
      trt`,
  ],
  cannon: [
    art`
      o.... |,___
      sssot
      sssot |(o)_]
      .gg..`,
  ],
};

export const OPEN_CHEST = art`
  oo.y. |\ $ $
  oy.wy
  yyyyy |[___]
  oBBBo`;

export const DOT = art`
  . |.
  g`;

export const EXIT_ART = {
  shut: [
    art`
      .gg. |/--\
      gBBg
      gBBg ||##|
      gBrg
      gBBg ||##|
      gBBg`,
  ],
  open: [
    art`
      .GG. |/--\
      GywG
      GwyG ||  |
      GywG
      GwyG ||  |
      GywG`,
    art`
      .GG. |/--\
      GwyG
      GywG ||  |
      GwyG
      GywG ||  |
      GwyG`,
  ],
};

/** Points down at the exit once it is open. */
export const POINTER = art`
  GGGG |\vv/
  .GG.`;

export const SHOT_ART: Readonly<Record<ShotKind, readonly Art[]>> = {
  bullet: [
    art`
      . |o
      r`,
  ],
  rocket: [
    art`
      ..... |~-==>
      oyttr`,
    art`
      ..... |-~==>
      yottr`,
  ],
  fireball: [
    art`
      r.oy |~=@)
      .oyw`,
    art`
      .oyw |=~@)
      r.oy`,
  ],
  wave: [
    art`
      .r |/\
      ro`,
    art`
      ro |/\
      or`,
  ],
};

/** A bullet that has been conjured, and does no harm until it flies. */
export const HANGING_BULLET = art`
  . |+
  c`;

export const ALARM = art`
  y |!
  y
  . |
  y`;
