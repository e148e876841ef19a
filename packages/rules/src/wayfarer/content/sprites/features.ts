import { image } from '../../../shared/presentation/image.ts';

/** Each is laid over the open ground of its world. */
export const FEATURE_IMAGES = {
  oak: image`
    ....FFFF....
    ..FFGFFFFm..
    .FFGFFFFmFm.
    .FFFFFFFFmm.
    .FFFFmFFmmm.
    .mFmFFmmmmD.
    ..mmmmmmmD..
    ...DDSUDD...
    .....SU.....
    .....SU.....
    ...DSSUUDD..
    ....DDDD....`,
  pine: image`
    .....w......
    .....tm.....
    ....twtm....
    ....mmMD....
    ...twtttm...
    ...mmmMMD...
    ..twwttttm..
    ..mmmmMMMD..
    .mmmmMMMMMD.
    ..DDDSUDDD..
    .....SU.....
    ....hhhh....`,
  deadTree: image`
    ............
    ...B...B....
    ...B..BU..B.
    .B.BU.B..BU.
    ..BBU.BUBU..
    ...BBBBUU...
    .....BU.....
    .....BU.....
    .....BU.....
    ....BBUU....
    ...kkkkkk...
    ............`,
  thicket: image`
    .FFm...FFm..
    FGFFm.FGFFm.
    FFFmmkFFFmmD
    mFmmkFFkmmmD
    kmmkFGFFkmDk
    .kkFFFFmmkk.
    .FFkmFmmkFFm
    FGFFkmmkFGFm
    FFFmmkkFFFmm
    mFmmmDkmFmmD
    DmmmDkkDmmDk
    .kkkk..kkkk.`,
  hills: image`
    ............
    ............
    ............
    ....sBB.....
    ..ssBBBBB...
    .sBBBB.BBU..
    .BBB.B.B.UU.
    BB.B......UU
    B..........U
    ............
    ............
    ............`,
  mountain: image`
    .....kk.....
    ....kwtk....
    ....kwtk....
    ...kwwttk...
    ...kwgtdk...
    ..kgggdddk..
    ..kggWdhdk..
    .kggWgddhdk.
    .kgWggdhddk.
    kggggdddhhdk
    kgggddhhhhhk
    kkkkkkkkkkkk`,
  rubble: image`
    ............
    ..Wg........
    .Wggd...Wg..
    .gddk..Wgdk.
    ..kk....kk..
    ............
    .....WWg....
    ....Wgggd...
    .Wg.gdddk...
    .gdk.kkk..g.
    ..k.......k.
    ............`,
  gate: image`
    wtttttttttWg
    tWWWWyyWWWWg
    tWkkkookkkWg
    tWykykkykyWg
    tWy.y..y.yWg
    tWO.O..O.OWg
    tWk......kWg
    tWk......kWg
    tWk......kWg
    tWk......kWg
    ggk......kgg
    kkk......kkk`,
  shop: image`
    ..kkkkkkkk..
    .kyOyOyOyOk.
    kyyOyOyOyOyk
    kyyOyOyOyOyk
    kSkkkkkkkkSk
    kSkkkssk.kSk
    kSkkkssk.kSk
    kSkkbbbbkkSk
    kssssssssssk
    kSSSyyySSSSk
    kSSSyoySSSSk
    .kkkkkkkkkk.`,
  healer: image`
    .....kk.....
    ....kwwk....
    ...kwwwtk...
    ..kwPwwPtk..
    .kwPPPPPPtk.
    kwwPPPPPQttk
    kwwwPPPQtttk
    kwwwwPQttttk
    kwwwwkkttttk
    kwwwkkkktttk
    kwwwkkkktttk
    .kkk....kkk.`,
  altar: image`
    ....kkkk....
    ...kPPPPk...
    ..kPQppQPk..
    .kPQpVVpQPk.
    .kPpVwwVpPk.
    .kPpVwwVpPk.
    .kPQpVVpQPk.
    .kkPpVVpPkk.
    kPPPQppQPPPk
    kttttttttttk
    kggggggggggk
    .kkkkkkkkkk.`,
};
