import { image } from '../../../shared/presentation/image.ts';

/** Cyan stands for the colour of the item's rarity, and pink for its element. */
export const TOOL_IMAGES = {
  net: image`
    ............
    .k..k..k..k.
    kgkkckkckkgk
    .kcccccccck.
    .kc.c..c.ck.
    kcccccccccck
    .kc.c..c.ck.
    .kc.c..c.ck.
    kcccccccccck
    .kC.C..C.Ck.
    kgkCCCCCCkgk
    .k.kkkkkk.k.`,
  hook: image`
    ............
    .....kk.....
    ..k.kwck.k..
    .kwkkcCkkwk.
    .kckkcCkkck.
    .kcckcCkcCk.
    ..kcccCCCk..
    ...kkggkkk..
    ....ksSkssk.
    .....ksskksk
    ......kk.ksk
    ..........k.`,
  flask: image`
    ............
    .....kk.....
    ....kSSk....
    ...kcccCk...
    ....kcCk....
    ...kckkCk...
    ..kcPPPPCk..
    .kcPwPPPQCk.
    .kcPPPPQQCk.
    .kcPPQQQQCk.
    ..kcCCCCCk..
    ...kkkkkk...`,
  wand: image`
    ............
    ......k.k...
    .....kPkPk..
    ......kPwPk.
    .....kPwwPPk
    ......kPPQk.
    .....kcCkkPk
    ....kcCk..k.
    ...kcCk.....
    ..kcCk......
    .ksSk.......
    ..kk........`,
  orb: image`
    ............
    ....kkkk....
    ...kPPPPk...
    ..kPwwPPQk..
    .kPPwPPPPQk.
    .kPPPPPPQQk.
    .kPPPPPQQQk.
    ..kPPQQQQk..
    .kckcccCkCk.
    ..kcccCCCk..
    .kccccCCCCk.
    ..kkkkkkkk..`,
  blightpot: image`
    ............
    ....k...k...
    ...kpkkkpk..
    ...kkkpkk...
    ..kpPpppVk..
    ..kcccccCk..
    ..kkccCCkk..
    .kcccccccCk.
    .kcckcckCCk.
    .kccccccCCk.
    ..kcckkCCk..
    ...kk..kk...`,
  thunderhorn: image`
    ............
    .......k..k.
    ......kykkyk
    .......kcck.
    ......kcwkck
    .k....kckkck
    kyk.kkcccCk.
    kcckyccccCk.
    .kcccyccCk..
    ..kCCCyCk...
    ...kkkkk....
    ............`,
  salve: image`
    ............
    ...kkkkkk...
    ..kssssSSk..
    ..kSSSSSSk..
    .kwccccccCk.
    .kcccrrccCk.
    .kccrrrrcCk.
    .kccrrrrcCk.
    .kcccrrcCCk.
    ..kCCCCCCk..
    ...kkkkkk...
    ............`,
  stone: image`
    ............
    ....kkkk....
    ...kwccck...
    ..kwwcccCk..
    .kwccPPccCk.
    .kccPwPQcCk.
    .kcCPPQQCCk.
    ..kcCQQCCk..
    ...kcCCCk...
    ....kCCk....
    .....kk.....
    ............`,
  spyglass: image`
    ............
    ........kk..
    .......kcck.
    ......kcwbck
    .....kcccbck
    ....kycccCk.
    ...kccyCCk..
    ..kyccCkk...
    .kccyCk.....
    .kcCkk......
    ..kk........
    ............`,
  hourglass: image`
    ............
    ..kkkkkkkk..
    .kcccccccCk.
    ..ktkkkkgk..
    ..ktssssgk..
    ...ktssgk...
    ....ksSk....
    ...ktksgk...
    ..ktksskgk..
    ..ktssssgk..
    .kcccccCCCk.
    ..kkkkkkkk..`,
};
