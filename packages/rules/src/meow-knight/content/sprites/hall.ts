import { art } from '../../../shared/presentation/art.ts';

export const TOWER_ROOF = art`
  .....trr.... |     |>
  .....t......
  ....pppp.... |   /^^^^\
  ..pppPpppp..
  pppppppppppp |/__________\
  .gggggggggg.`;

/** Its windows are drawn in cyan, to be lit or left dark. */
export const STOREYS = [
  art`
    .gdccddddgd. | | []     |
    .ddccddgddd.`,
  art`
    .ddgdddccdg. | |     [] |
    .gdddgdccdd.`,
];

export const TOWER_DOOR = art`
  .gddgyygddd. | |  /--\  |
  gddgyooygddg
  ddgdyooydgdd |/   |  |   \
  gdddyooydddg`;

export const STALL = art`
  .rwwrrwwrrwwrr. | /\/\/\/\/\/\/
  rrwwrrwwrrwwrrw
  .s..o...o....s. | |  /\_/\    |
  .s..ooooo....s.
  .s..o.o.o.Pw.s. | |  (^.^) <> |
  .sssssssssssss.`;

export const MOON = art`
  .yy. | ,-
  yy..
  yy.. |(__
  .yyy`;
