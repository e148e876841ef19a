import { image } from '../../../shared/presentation/image.ts';

export const BOSS_IMAGES = {
  briarKing: image`
    .kykykkykyk.
    kkyyyrryyokk
    GkFGGGGGFFkG
    FGkGrGGrFkGF
    kFGGGGGFFGFk
    wFFGkwwkFFFw
    kSFGGGGFFFSk
    kSGrGSGFrFSk
    wSkGGSSFFkSw
    kkkSSSSUUkkk
    .kSSkSUkUUk.
    kSSkkSk.kUUk`,
  winterQueen: image`
    .kckkcckkck.
    .kcckwckcck.
    ..kcwwwcck.k
    ..kwkttkwkkw
    .kwwttttwwwc
    .kwwcttcwwkw
    .ktcccccCttb
    .kwcbwwbCwkb
    ..kccwwcCkkb
    .kcccwwcCCkb
    kccbcwwcbCCb
    cccbwwwwbCCC`,
  ashTyrant: image`
    wk.kokkok.kw
    twkoyooyokwt
    ktwrrrrrRwtk
    .kkryrryRkko
    kddrrrrRRdoy
    drdrwkkwRdoy
    rrRrrrrRRRoo
    rRkroyyoRkro
    rrkrrooRRkrS
    kkkddyydDkkk
    .krrRkkrRRk.
    kddDk..kddDk`,
};
