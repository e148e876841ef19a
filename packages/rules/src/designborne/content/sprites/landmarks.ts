import { image } from '../../../shared/presentation/image.ts';

/** Each is laid over the earth of its map. */
export const LANDMARK_IMAGES = {
  lockedGate: image`
    .kkttttttkk.
    kttggggggttk
    tggkykkykggt
    tgkkykkykkgt
    tgyyyyyyyygt
    tgYkyooykYgt
    tgYkokkokYgt
    tgyyookoyygt
    tgYkYooYkYgt
    tgYkYkkYkYgt
    ghYkYkkYkYhg
    hhkkkkkkkkhh`,
  openGate: image`
    .kkttttttkk.
    kttggggggttk
    tggFFFFFFggt
    tgFFGGGGFFgt
    tgFGGGGGGFgt
    tgFGGwwGGFgt
    tgFGwwwwGFgt
    tgFGwwwwGFgt
    tgFGwwwwGFgt
    tgFGGwwGGFgt
    ghFFGGGGFFhg
    hhMFFFFFFMhh`,
  graveyard: image`
    ....kkkk....
    ...kwwwtk...
    ..kwwtttgk..
    .kwwthttggk.
    .kwthhhhtgk.
    .kwtthttggk.
    .kwtthttggk.
    .kwtttttggk.
    .kmttttgmgk.
    kSSSSSSSSSSk
    kSUSSUSSSUSk
    .kkkkkkkkkk.`,
  hut: image`
    .....kk.....
    ....kook....
    ...koooOk...
    ..koooooOk..
    .kooOoooOOk.
    kooooooOOOOk
    kOOOOOOOOOOk
    .ksSSSSSSSk.
    .ksSkkSyySk.
    .ksSkkSyySk.
    .ksSkkSSSSk.
    ..kk..kkkk..`,
  bush: image`
    ............
    ....kkk.....
    ..kkGGFkkk..
    .kGGGFFFGFk.
    kGGFFFFFFFFk
    kGFFFFFFFFmk
    kGFkkkkkkFmk
    kFFkrkkrkFmk
    kFFFkkkkFmmk
    kmFFFFFFmmMk
    .kmmFmmmmMk.
    ..kkkkkkkk..`,
};
