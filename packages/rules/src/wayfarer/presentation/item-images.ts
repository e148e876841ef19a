import type { Colour, Image } from '@runelog/core';
import { recoloured } from '../../shared/presentation/image.ts';
import { ITEMS } from '../content/items.ts';
import { GARB_IMAGES } from '../content/sprites/garb.ts';
import { TOOL_IMAGES } from '../content/sprites/tools.ts';
import { WEAPON_IMAGES } from '../content/sprites/weapons.ts';
import type { ItemKind } from '../state/kinds.ts';

const { flask, wand, orb, stone, ...tools } = TOOL_IMAGES;
const { ring, ward, ...garb } = GARB_IMAGES;

const holding = (shape: Image, element: Colour): Image => recoloured(shape, { pink: element });

const SHAPES: Readonly<Record<ItemKind, Image>> = {
  ...WEAPON_IMAGES,
  ...tools,
  ...garb,
  oil: holding(flask, 'orange'),
  waterskin: holding(flask, 'blue'),
  firewand: holding(wand, 'red'),
  sparkrod: holding(wand, 'yellow'),
  frostwand: holding(wand, 'blue'),
  meteor: holding(orb, 'red'),
  blizzard: holding(orb, 'blue'),
  blinkstone: holding(stone, 'purple'),
  leechstone: holding(stone, 'red'),
  emberring: holding(ring, 'red'),
  stormring: holding(ring, 'yellow'),
  rimering: holding(ring, 'blue'),
  fireward: holding(ward, 'red'),
  frostward: holding(ward, 'blue'),
  stormward: holding(ward, 'yellow'),
};

/** In the colour of its rarity. */
export function itemImage(item: ItemKind): Image {
  return recoloured(SHAPES[item], { cyan: ITEMS[item].colour });
}
