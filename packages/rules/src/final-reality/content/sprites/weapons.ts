import type { Art } from '@runelog/core';
import { art } from '../../../shared/presentation/art.ts';
import type { WeaponType } from '../weapons.ts';

export const RACKED_ART: Readonly<Record<WeaponType, Art>> = {
  knife: art`
    ........... |
    ...........
    ....y...... |  o=|-->
    ..BByccccc.
    ....yccc... |
    ...........`,
  sword: art`
    ........... |  ,
    ..y........
    ..ycccccccw |o=|======>
    BByccccccc.
    ..y........ |  '
    ...........`,
  axe: art`
    .......cc.. |       __
    BBBBBBBccB.
    .......cc.. |======|  |=
    ......cccc.
    .....cccccc |     /____\
    ......wwww.`,
  bow: art`
    .....w..... |   .-^-.
    ...ccBcc...
    .cc..B..cc. | /   |   \
    c....B....c
    ggggggggggg |'----A----'
    ....r.r....`,
  staff: art`
    ........... |        .-.
    ........cc.
    .......cwcc |=======( @)
    BBBBBByyccc
    ........cc. |        '-'
    ...........`,
};

export const HELD_ART: Readonly<Record<WeaponType, Art>> = {
  knife: art`
    .. |
    ..
    c. |!
    c.
    y. |'
    ..`,
  sword: art`
    c. ||
    c.
    c. ||
    c.
    yy |T
    B.`,
  axe: art`
    Bc ||)
    cc
    Bc ||
    B.
    B. ||
    B.`,
  bow: art`
    c. |\
    .c
    .c | )
    .c
    .c |/
    c.`,
  staff: art`
    cc |@
    cc
    B. ||
    B.
    B. ||
    B.`,
};

export const FIST = art`
  ........... |    ____
  ....ssss...
  ...ssssss.. |   (_||||
  ...sBssss..
  ....ssss... |    \__/
  ....sss....`;
