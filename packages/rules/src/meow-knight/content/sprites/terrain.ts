// What a canvas draws for the ground. Each repeats over as many tiles as it must.
import { image } from '../../../shared/presentation/image.ts';

export const BRICKS = image`
  hhhhhhhhhhhkhhhhhhhhhhhk
  hdddddddddDkhddddDddddDk
  hddDddddddDkhdddddddddDk
  hdddddddddDkhddddddDddDk
  hdddddDdddDkhdddddddddDk
  hdddddddddDkhdDdddddddDk
  DDDDDDDDDDDkDDDDDDDDDDDk
  kkkkkkkkkkkkkkkkkkkkkkkk
  hhhhhkhhhhhhhhhhhkhhhhhh
  ddddDkhdddddddddDkhddddd
  dDddDkhddDddddddDkhddddd
  ddddDkhdddddddddDkhddDdd
  ddddDkhddddddDddDkhddddd
  ddddDkhdddddddddDkhddddd
  DDDDDkDDDDDDDDDDDkDDDDDD
  kkkkkkkkkkkkkkkkkkkkkkkk`;

/** What grows on it is drawn in moss. */
export const WALL_TOP = image`
  mmmmmmmmmmmmmmmm
  mmmMmmmmmmMmmmmm
  MmmmMmmMmmmmMmmM
  MMmMMMMMMmMMMMmM
  DMMDDMDDDMMDDDMD
  dDDddDdDdDDdddDd
  DDDDDDDkDDDDDDDk
  kkkkkkkkkkkkkkkk`;

/** Only its mortar, over the wash of the air. */
export const BACK_WALL = image`
  ...............k
  ...............k
  ...............k
  ...............k
  ...............k
  ...............k
  ...............k
  kkkkkkkkkkkkkkkk
  .......k........
  .......k........
  .......k........
  .......k........
  .......k........
  .......k........
  .......k........
  kkkkkkkkkkkkkkkk`;

export const LEDGE = image`
  ssssssss
  BBBUBBBB
  BBBBBBUB
  UUUUUUUU
  .UU.....
  ..U.....
  ........
  ........`;

export const SAND = image`
  ssssssss
  sSsssSss
  sssSssss
  sSssssSs
  ssssSsss
  SsSssSsS
  .SS.SS.S
  ..S..S..`;

export const ICE = image`
  wwwcwwww
  ccwccccc
  cwccccwc
  cccccwcc
  CcCCccCC
  CC.CCC.C
  .C..C...
  ....C...`;

export const GOO = image`
  PPwPPPPP
  PPPPPpPP
  pPPppppP
  pppppVpp
  VppVV.pV
  .pp...V.
  .pV.....
  .V......`;

export const SPIKES = image`
  .w...w..
  .w...w..
  .wT..wT.
  .wT..wT.
  wwT.wwT.
  wtThwtTh
  wtThwtTh
  rRrRrRrR`;

export const TORCH = image`
  ..r.
  .ro.
  royr
  .yw.
  hggh
  .UB.
  .UB.
  ..U.`;
