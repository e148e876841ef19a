import { image } from '../../../shared/presentation/image.ts';

export const ACTOR_IMAGES = {
  player: image`
    .....kk.....
    ....krrk..k.
    ...kwwwtkkwk
    ..kwwwwttkwk
    ..kwkskstkwk
    ..kwsssstkwk
    .kbbwwwtbktk
    kbNwwwwttook
    kbNwooootsSk
    .kNkwtkwtkk.
    ..kkggkggk..
    ....kk.kk...`,
  fallen: image`
    ............
    ............
    ............
    ............
    ............
    ............
    .........kk.
    ..kkkkkkkrrk
    .kgwwowwwtrk
    .kgttowwktk.
    kRRrrRRRrRRk
    .kkkkkkkkkk.`,
  traveller: image`
    .....kk.....
    ....kPPk....
    .kkkPPPQkk..
    kSPPPPPPQQk.
    kSsSksskkk..
    kSsSswwskSk.
    koSPPwwPQSk.
    kSSPPPwPsyyk
    kSSPoooQQyok
    .kkPPPPQQkk.
    ..kSSkkSSk..
    ...kk..kk...`,
  undead: image`
    ....kkkk....
    ...kGGGFk...
    ..kGGGGGFk..
    ..kGrGGrFk..
    ..kGGGGFFk..
    ...kGkkFkkk.
    ..kBBBBGGGGk
    .kBBGBUFkkFk
    .kGBBBUk..k.
    ..kkFkGFk...
    ..kGFkkFk...
    ...kk..k....`,
  soldier: image`
    ....kkkk..k.
    ...koooOkktk
    ..kooooOOktk
    ..kokkkkOktk
    ..kokrkrOktk
    .kkkoOOOkktk
    kgggooooOSSk
    kgogoooOOOSk
    kgogSSSSkkk.
    kgggoOkoOk..
    .kgkOOkOOk..
    ..k.kk.kk...`,
  keeper: image`
    ..k.k..k.k..
    .kGkFkkFkGk.
    ..kGFGGFGkk.
    ..koooooOkGk
    ..kokookOkSk
    ..kooooOOkSk
    .kFGOOOOFGSk
    koOooFooOoSk
    kokOoooOOkSk
    .kkoOkoOkkSk
    .kOOOkOOOkSk
    ..kkk.kkk.k.`,
  wolf: image`
    ............
    .......k.k..
    ......krkrk.
    .k....krrrk.
    krk..krryrrk
    krRkkrrrrrk.
    .kRrrrrrwRk.
    .krrrrrrRRk.
    .krrRRrrRk..
    .krRkkkrRk..
    .kRkRkkRkRk.
    ..k.k..k.k..`,
  boss: image`
    wkwkk..kkwkw
    wtwkwkkwkwtw
    ktwtkkkktwtk
    .ktPPPPPPtk.
    .kPPwwwwPQk.
    kFPwwkkwwQFk
    FPPwykkywQQF
    PQPPwwwwQQPQ
    PQFPPPPQQFPQ
    wkQPFPQFQQkw
    kkPPQkkPQQkk
    kQQQk..kQQQk`,
};
