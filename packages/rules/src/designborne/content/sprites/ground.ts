import { image } from '../../../shared/presentation/image.ts';

/** Earth is drawn in brown, and each map recolours it. */
export const GROUND_IMAGES = {
  earth: image`
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUUDUUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUDUUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUUUDUU
    UUUUUUUUUUUU`,
  stones: image`
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUBUUUUUUUUU
    UUDDUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUBBUUU
    UUUUUUUDDDUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU`,
  tuft: image`
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUUUBUUBUUUU
    UUUUUBUBUBUU
    UUUUUBUBBUUU
    UUUUUDDDDUUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU
    UUUUUUUUUUUU`,
  floor: image`
    SSSSSSSSUSSS
    SSSSSSSSUSSS
    SBBSSSSSUSSS
    UUUUUUUUUUUU
    SSSSSSSSSSSS
    SSSSSSBBBSSS
    SSSSSSSSSSSS
    UUUUUUUUUUUU
    SSUSSSSSSSSS
    SSUSSSSSSSSS
    SSUSSSSSBBSS
    UUUUUUUUUUUU`,
  wallTop: image`
    tttttDtttttD
    tggggDtggggD
    tggggDtggggD
    DDDDDDDDDDDD
    ttDtttttDttt
    ggDtggggDtgg
    ggDtggggDtgg
    DDDDDDDDDDDD
    tttttDtttttD
    tggggDtggggD
    tggggDtggggD
    DDDDDDDDDDDD`,
  wallFace: image`
    tttttDtttttD
    tggggDtggggD
    tggggDtggggD
    tttttttttttt
    kkkkkkkkkkkk
    ddDdddddDddd
    hhDhhhhhDhhh
    DDDDDDDDDDDD
    dddddDdddddD
    hhhhhDhhhhhD
    hhhhhDhhhhhD
    kkkkkkkkkkkk`,
  water: image`
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNbbNNNNNNNN
    NbNNbNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNbbbNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN`,
  stillWater: image`
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNbbNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN`,
  bank: image`
    DDDDDDDDDDDD
    kDDkkkDDDkkk
    CkkCCCkkkCCC
    NCCNNNCCCNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNbbbNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNNNNN
    NNNNNNNNbbNN
    NNNNNNNNNNNN`,
  abyss: image`
    kkkkkkkkkkkk
    kkkkkkkkkkkk
    kkkkkkkkkkkk
    kkkkkkkkVkkk
    kkkkkkkVpVkk
    kkkkkkkkVkkk
    kkkkkkkkkkkk
    kkkkkkkkkkkk
    kkkkkkkkkkkk
    kkVkkkkkkkkk
    kkkkkkkkkkkk
    kkkkkkkkkkkk`,
  deepAbyss: image`
    kkkkkkkkkkkk
    kkkkkkkkkkkk
    kkkVkkkkkkkk
    kkkkkkkkkkkk
    kkkkkkkkkkkk
    kkkkkkkkkkkk
    kkkkkkkkkkkk
    kkkkkkkkkkkk
    kkkkkkkkkVkk
    kkkkkkkkkkkk
    kkkkkkkkkkkk
    kkkkkkkkkkkk`,
  brink: image`
    DDDDDDDDDDDD
    VDDVDDDVDDVD
    pVVpVDVpVVpV
    VkVVkVkVVkVk
    kkkVkkkkVkkk
    kkkkkkkkkkkk
    kkkkkkkkkkkk
    kkkkkkkkVkkk
    kkpkkkkkkkkk
    kkkkkkkkkkkk
    kkkkkkVkkkkk
    kkkkkkkkkkkk`,
};
