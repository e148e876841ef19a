import type { Art } from '@runelog/core';
import { art } from '../../../shared/presentation/art.ts';
import type { ClassId } from '../../state.ts';

export const HERO_ART: Readonly<Record<ClassId, Art>> = {
  knight: art`
    ..rr.. |  ,;
    .tttt.
    .tddt. | [--]
    .tttt.
    bbggtt |()##\
    bbggg.
    bbt.t. | |  |
    .tt.tt`,
  engineer: art`
    .oooo. | ____
    oooooo
    .cssc. |'O--O'
    .BBBB.
    soBBos |/|ww|\
    .oooo.
    .o..o. | d  b
    BB..BB`,
  thief: art`
    ...... | ___
    .GGGG.
    GGs.s. |~(oo)
    G.sss.
    .mmmms | /)(\
    s.BBB.
    ..m.m. |  /\
    .BB.BB`,
  'black-mage': art`
    ...pp. |  /\
    ..pp..
    pppppp |_/__\_
    .ydyd.
    .bbbbs | (..)
    bbbbb.
    .bbbb. | /__\
    bbbbbb`,
  'white-mage': art`
    ..ww.. | .--.
    .wwww.
    .wssw. | (^^)
    .wssw.
    wwwwws | /+ \
    .wGww.
    .wwww. |/____\
    PwPwPw`,
};

export const GRAVE = art`
  ...... |
  ......
  ..gg.. | .--.
  .gggg.
  .gddg. | |  |
  .gggg.
  .gggg. |_|__|_
  mmmmmm`;
