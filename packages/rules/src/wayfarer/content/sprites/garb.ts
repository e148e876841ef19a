import { image } from '../../../shared/presentation/image.ts';

/** Cyan stands for the colour of the item's rarity, and pink for its element. */
export const GARB_IMAGES = {
  leather: image`
    ............
    ...kk..kk...
    .kkcckkcckk.
    ksssSccSsSSk
    ksSssScsSSSk
    ksSksScsSkSk
    kccksScsSkck
    .kkkcccCCkk.
    ..ksssSsSSk.
    ..ksssSsSSk.
    ...kkkkkkk..
    ............`,
  mail: image`
    ............
    ...kk..kk...
    .kkcckkcckk.
    kcctgccgtcCk
    kcgtgtgtgtCk
    kccktgtgtCCk
    .kkkgtgtgkk.
    ...kcccCCk..
    ...kgtgtgk..
    ...ktgtgtk..
    ....kkkkk...
    ............`,
  plate: image`
    ............
    .kkk....kkk.
    kwcckkkkccCk
    kwccwccccCCk
    kcCkwccCkCCk
    .kkwcwccCkk.
    ..kwcwcCCk..
    ...kccCCk...
    ...kyyook...
    ..kcccCCCk..
    ...kkkkkk...
    ............`,
  cloak: image`
    ............
    .....kk.....
    ....kcck....
    ...kcccCk...
    ..kccDDcCk..
    ..kcDDDDCk..
    ...kcyyCk...
    ..kccDDcCk..
    .kcccDDcCCk.
    .kccDDDDCCk.
    kccCDDDDCCCk
    .kkkkkkkkkk.`,
  thornmail: image`
    ............
    .k.kk..kk.k.
    kwkcckkcckwk
    .kcccFFccCk.
    kwccFccFcCwk
    .kkcFrcFCkk.
    .kwccFFcCwk.
    ..kcFccFCk..
    .kwFcrccFwk.
    ..kcCcCcCk..
    ...kkkkkk...
    ............`,
  waders: image`
    ............
    ............
    ..kkk..kkk..
    .kssskksssk.
    .kccCkkccCk.
    .kccCkkccCk.
    .kccCkkccCk.
    .kccCkkccCk.
    .kcccckcccck
    .kSSSSkSSSSk
    ..kkkk.kkkk.
    ............`,
  quiver: image`
    ............
    ....k.k.k...
    ...kwkrkwk..
    ...kwkrkwk..
    ...ksksksk..
    ..kyyyyyook.
    ..kcccccCSk.
    ..kcccccCkSk
    ..kccyccCkSk
    ..kccccCCSk.
    ...kccCCkk..
    ....kkkk....`,
  fang: image`
    ............
    ..k......k..
    .kSk....kSk.
    ..kSkkkkSk..
    ...kcccCk...
    ...kwwwtk...
    ...kwwwtk...
    ...kwwtck...
    ...kwwck....
    ..kwwck.....
    ..kwkk......
    ...k........`,
  snarecharm: image`
    ............
    ....kkkk....
    ...kcccck...
    ..kc....Ck..
    .kc..ss..Ck.
    .kc.s..s.Ck.
    .kc..ss..Ck.
    ..kc....Ck..
    ...kCCCCk...
    ..kwkwkkwk..
    ..krkrkkrk..
    ...k.k..k...`,
  brandmark: image`
    ............
    ...kkkkkk...
    ..kcccccck..
    .kcccrcccCk.
    .kccrrcrcCk.
    .kccrorrcCk.
    .kcrroorcCk.
    .kcrryyrCCk.
    .kccrrrCCCk.
    ..kCCCCCCk..
    ...kkkkkk...
    ............`,
  ring: image`
    ............
    .....kk.....
    ....kPPk....
    ...kPwPQk...
    ...kPPQQk...
    ..kccQQcCk..
    .kcckkkkcCk.
    .kcCk..kcCk.
    .kcCkkkkcCk.
    ..kccccCCk..
    ...kkkkkk...
    ............`,
  ward: image`
    ............
    ..k......k..
    .kSk....kSk.
    ..kSkkkkSk..
    .kwccccccCk.
    .kccPPPPcCk.
    .kccPwPQcCk.
    .kccPPQQcCk.
    ..kccPQcCk..
    ...kcccCk...
    ....kcCk....
    .....kk.....`,
};
