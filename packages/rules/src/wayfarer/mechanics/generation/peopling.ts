import type { BotDice, Point } from '@runelog/core';
import { distance, neighbours } from '../../../shared/grid.ts';
import { percentOf } from '../../../shared/numbers.ts';
import { ITEMS } from '../../content/items.ts';
import { PLAYER, TOWN } from '../../content/player.ts';
import type { Size, Theme } from '../../content/worlds.ts';
import { type EnemyKind, ITEM_KINDS, type ItemKind } from '../../state/kinds.ts';
import type { Dormant, Item, Loot } from '../../state.ts';
import { ITEMS_PER_HOLDER } from '../surroundings.ts';
import { type Land, pickOne, pickSome } from './land.ts';
import { type Settlement, SITE_GAP, TOWN_GAP } from './settling.ts';
import { cellMarked, cellsMarked, gapBetween } from './sites.ts';

/** Ids in a world run from its depth times this. */
const IDS_PER_WORLD = 1000;
const TRIES_PER_BAND = 10;
const MOVES_BETWEEN_BANDS = 8;
const HOARD: { gold: number; items: number; blessing: number } = {
  gold: 30,
  items: 2,
  blessing: PLAYER.shrineHp,
};
const CACHE: typeof HOARD = { gold: 15, items: 1, blessing: 0 };

export interface Population {
  readonly dormant: Dormant[];
  readonly loot: Loot[];
  readonly stock: Item[];
}

function bandPlaces(land: Land, dice: BotDice, settlement: Settlement, most: number): Point[] {
  const { town, temple, lairs, ruins, open } = settlement;
  const sites = [temple, ...lairs, ...ruins];
  const places: Point[] = [];
  for (let tries = 0; tries < most * TRIES_PER_BAND && places.length < most; tries += 1) {
    const { x, y } = land.cellAt(pickOne(dice, open));
    const box = { x, y, width: 1, height: 1 };
    const isClear =
      gapBetween(town, box) > TOWN_GAP &&
      sites.every((site) => gapBetween(site, box) >= SITE_GAP) &&
      places.every((other) => distance(other, box) >= MOVES_BETWEEN_BANDS);
    if (isClear && land.isWalkable(box)) {
      places.push({ x, y });
    }
  }
  return places;
}

/** So many different kinds of item, of the rarities that the world has. */
function drawItems(dice: BotDice, theme: Theme, count: number): ItemKind[] {
  const drawn: ItemKind[] = [];
  for (let index = 0; index < count; index += 1) {
    const rarity = pickOne(dice, theme.rarities);
    const left = ITEM_KINDS.filter(
      (item) => ITEMS[item].rarity === rarity && !drawn.includes(item),
    );
    drawn.push(...pickSome(dice, left, 1));
  }
  return drawn;
}

export function peopleLand(
  land: Land,
  dice: BotDice,
  settlement: Settlement,
  { size, theme, depth }: { size: Size; theme: Theme; depth: number },
): Population {
  let lastId = depth * IDS_PER_WORLD;
  const nextId = (): number => ++lastId;
  const itemsOf = (count: number): Item[] => {
    const holder = nextId() * ITEMS_PER_HOLDER;
    return drawItems(dice, theme, count).map((kind, index) => ({ id: holder + index, kind }));
  };
  const posted = (kinds: readonly EnemyKind[], cells: readonly Point[]): Dormant[] =>
    cells.slice(0, kinds.length).map(({ x, y }, index) => {
      return { id: nextId(), kind: kinds[index] as EnemyKind, x, y };
    });
  const pile = (cell: Point, { gold, items, blessing }: typeof CACHE): Loot => ({
    ...cell,
    gold: percentOf(gold + dice.roll(gold), theme.goldPercent),
    items: itemsOf(items),
    blessing,
  });

  const { temple, lairs, ruins } = settlement;
  const dormant = [
    ...posted([theme.boss], cellsMarked(temple, 'B')),
    ...lairs.flatMap((lair) => posted(theme.guards[lair.kind], cellsMarked(lair, 'e'))),
    ...bandPlaces(land, dice, settlement, size.bands).flatMap((place) => {
      const cells = [place, ...neighbours(place)].filter((cell) => land.isWalkable(cell));
      return posted(pickOne(dice, theme.bands), cells);
    }),
  ];
  const loot = [
    ...lairs.map((lair) => pile(cellMarked(lair, 'L'), HOARD)),
    ...ruins.map((ruin) => pile(cellMarked(ruin, 'L'), CACHE)),
  ];
  return { dormant, loot, stock: itemsOf(TOWN.stockSize) };
}
