import { image } from '../../../shared/presentation/image.ts';

export const MARK_IMAGES = {
  threat: image`
    rrrRRRRRRrrr
    rRRRRRRRRRRr
    rRyyRRRRyyRr
    RRyyyRRyyyRR
    RRRyyyyyyRRR
    RRRRyyyyRRRR
    RRRRyyyyRRRR
    RRRyyyyyyRRR
    RRyyyRRyyyRR
    rRyyRRRRyyRr
    rRRRRRRRRRRr
    rrrRRRRRRrrr`,
  gold: image`
    ............
    ............
    .......kkk..
    ......kwyyk.
    ..kkk.kooOk.
    .kwyykkyyyk.
    .kooOkkooOk.
    .kyyywyyyyk.
    .kooOyyoOOk.
    ..kkkooOkk..
    .....kkk....
    ............`,
  shrine: image`
    ............
    .....kk.....
    ....kwPk....
    ...kkPQkk...
    ..kwPPPPQk..
    ..kPQwwQQk..
    ...kkPQkk...
    .k..kPQk..k.
    kyk.kPQk.kyk
    kwkktttgkkwk
    ktttttttgggk
    .kkkkkkkkkk.`,
  town: image`
    ............
    .....kk.....
    ....kyok.k..
    ...kyyookgk.
    ..kyyyooOgk.
    .kyyyyoooOk.
    kyyyyooooOOk
    .kwwwwttttk.
    .kwbbwSSttk.
    .kwbbwSSttk.
    .kwwwwSSttk.
    ..kkkkkkkk..`,
  camp: image`
    ............
    .....kkk....
    ....kSrrk...
    ....kSrk....
    ....kyYk....
    ...kyyyYk...
    ..kyyyyYYk..
    ..kyykkYYk..
    .kyyykkYYYk.
    kyyykkkkYYYk
    kyyykkkkYYYk
    .kkk....kkk.`,
  den: image`
    ............
    ............
    ...kk.kk....
    ..kGGkGFkk..
    .kGGGGFFFFk.
    kGGFGFFFFFmk
    kGFFkkkkFFmk
    kGFkykkykFmk
    kFFkkkkkkmmk
    kFFkkkkkkmmk
    .kk......kk.
    ............`,
  cave: image`
    ............
    ............
    .....kk.....
    ...kksBk....
    ..kssBBBkk..
    .ksBBBBBBUk.
    .ksBBkkBUUk.
    ksBBkkkkBUUk
    ksBkkkkkkUUk
    kBBkkkkkkUUk
    .kk......kk.
    ............`,
  keep: image`
    ............
    .kk.kk.kk...
    kwwkwtkttk..
    kwwwwttttk..
    .kwwwtttk...
    .kwwkkttk.k.
    .kwwkkttkktk
    .kwwwtttktgk
    .kwwwttttggk
    .kwwkktttggk
    .kwwkkttgggk
    ..kk..kkkkk.`,
  barrow: image`
    ............
    ............
    .....kk.....
    ...kkppkk...
    ..kpppppVk..
    .kpptttgVVk.
    kpppgkkgVVVk
    kpppgkkgVVVk
    kppVgkkgVVVk
    .kkkk..kkkk.
    ............
    ............`,
};
