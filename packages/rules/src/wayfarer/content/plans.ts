import type { Colour } from '@runelog/core';
import type { LairKind } from '../state/kinds.ts';

/**
 * Rows of terrain symbols, with marks for what stands there: `@` the player, `L` a hoard, `B` the
 * boss and `e` a guard. A `.` is the world's own open ground, and a `?` is a wall, rubble or gap.
 */
export type Plan = readonly string[];

// biome-ignore format: it is a picture
export const TOWN_PLAN: Plan = [
  '######+######',
  '#_###_=_###_#',
  '#_#$#_=_#!#_#',
  '#_____=_____#',
  '+=====@=====+',
  '#_##__=__tt_#',
  '#_##__=__t__#',
  '######+######',
];

// biome-ignore format: it is a picture
export const TEMPLE_PLAN: Plan = [
  '..###########..',
  '###____&____###',
  '#______B______#',
  '#__#_______#__#',
  '#-___________-#',
  '#-___________-#',
  '#__#_______#__#',
  '###_________###',
  '..#####_#####..',
];

export const RUIN_PLAN: Plan = ['#??_??#', '?_____?', '?__L___', '?____:?', '#????_#'];

export interface Lair {
  readonly name: string;
  readonly text: string;
  readonly glyph: string;
  readonly colour: Colour;
  readonly plan: Plan;
}

export const LAIRS: Readonly<Record<LairKind, Lair>> = {
  camp: {
    name: 'War camp',
    text: 'A stockade, open on two sides.',
    glyph: 'C',
    colour: 'yellow',
    plan: ['.###,###.', '#,,,,,e,#', '#,e,L,,,#', '#,,,,e,e#', '.###,###.'],
  },
  den: {
    name: 'Den',
    text: 'A hollow in a thicket.',
    glyph: 'D',
    colour: 'green',
    plan: ['.TTTtTTT.', 'TTe...eTT', 't...L...t', 'TTe...eTT', '.TTTtTTT.'],
  },
  cave: {
    name: 'Cave',
    text: 'One way in, and something large inside.',
    glyph: 'V',
    colour: 'brown',
    plan: ['.^^^^^^^.', '^^e_L_e^^', '^-__e___^', '^^-__e:^^', '.^^^__^^.'],
  },
  keep: {
    name: 'Ruined keep',
    text: 'Broken walls, still manned.',
    glyph: 'F',
    colour: 'white',
    plan: ['###?#?###', '#e__L__e#', '?_#___#_?', '#_e___e_#', '####_####'],
  },
  barrow: {
    name: 'Barrow',
    text: 'A mound where the dead do not rest.',
    glyph: 'M',
    colour: 'purple',
    plan: ['nn#####nn', 'n#e_L_e#n', 'n#_____#n', 'n#_e_e_#n', 'nn##_##nn'],
  },
};
