import { image } from '../../../shared/presentation/image.ts';

export const HERO_IMAGES = {
  warden: image`
    ....kkkk..k.
    ...kwwwtkkwk
    ..kwwwwttkwk
    ..kwwwwttkwk
    ..kwkskstkwk
    .kktssssgktk
    kbbbwwwttook
    kbybwbbtgsSk
    kbbNwbbtgkk.
    .kNkwtktgk..
    ..kkSSkSSk..
    ....kk.kk...`,
  ranger: image`
    .....kk..k..
    ....kwwkkSk.
    ...kwwwtkkSk
    ..kwwwwttkSk
    ..kwkskstkSk
    ..kwsssstkSk
    .kFwwwwtFsSk
    .kFwSwwtFkSk
    .kFwwSStFkSk
    .kFkttkttSk.
    ..kkSSkSSk..
    ....kk.kk...`,
  mage: image`
    .....kk.....
    ....kwwk..k.
    ...kwwtk.kck
    ..kkbbbNkcwk
    .kwwwwwttkck
    ..kskskskkSk
    ..kssssskkSk
    .kwwwbwwtsSk
    .kswwbwttkSk
    ..kwwbwttkSk
    .kwwbbbttgSk
    ..kkkkkkkkk.`,
  fallen: image`
    ............
    ............
    ............
    ............
    ............
    ............
    .......kkk..
    ..kkkkkwssk.
    .kSSwwwwsktk
    .kSStttwsstk
    krRRrRRrrRRk
    .kkkkkkkkkk.`,
};
