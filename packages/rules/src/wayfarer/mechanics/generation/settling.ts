import type { BotDice } from '@runelog/core';
import { distance } from '../../../shared/grid.ts';
import { LAIRS, type Plan, RUIN_PLAN, TEMPLE_PLAN, TOWN_PLAN } from '../../content/plans.ts';
import type { Size, Theme } from '../../content/worlds.ts';
import { LAIR_KINDS, type LairKind } from '../../state/kinds.ts';
import { type Land, pickOne, pickSome } from './land.ts';
import type { Landscape } from './landscape.ts';
import { layRoad } from './roads.ts';
import { boxOf, build, cellMarked, cellsOf, gapBetween, type Site, siteAround } from './sites.ts';

/** How many places are looked at for each site. */
const TRIES = 40;
const EDGE_MARGIN = 3;
/** Enemies are placed at least this many cells from the town's wall, and from other sites. */
export const TOWN_GAP = 8;
export const SITE_GAP = 4;
const LAIRS_WITH_ROADS = 2;

export interface Settlement {
  readonly town: Site;
  readonly temple: Site;
  readonly lairs: readonly (Site & { readonly kind: LairKind })[];
  readonly ruins: readonly Site[];
  /** By `land.indexOf`, what could be walked to from town before the lairs and ruins were built. */
  readonly open: readonly number[];
}

/** Of some places anywhere on the map, the one that scores highest and has least to clear. */
function bestSite(land: Land, dice: BotDice, plan: Plan, score: (site: Site) => number): Site {
  const { width, height } = siteAround({ x: 0, y: 0 }, plan);
  const along = (room: number): number => EDGE_MARGIN + dice.roll(room - 2 * EDGE_MARGIN + 1);
  const scored = Array.from({ length: TRIES }, (_, index) => {
    // The first two are at the far west and east, so one of them is always clear of the town.
    const x = [EDGE_MARGIN, land.width - width - EDGE_MARGIN][index] ?? along(land.width - width);
    const site = { x, y: along(land.height - height), width, height, plan };
    return { site, points: score(site) - land.barriersIn(boxOf(site, 2)) };
  });
  return scored.reduce((best, each) => (each.points > best.points ? each : best)).site;
}

export function settleLand(
  landscape: Landscape,
  dice: BotDice,
  size: Size,
  theme: Theme,
): Settlement {
  const { land } = landscape;
  const town = bestSite(land, dice, TOWN_PLAN, () => 0);
  const temple = bestSite(land, dice, TEMPLE_PLAN, (site) =>
    gapBetween(town, site) < TOWN_GAP ? -Infinity : 2 * distance(town, site),
  );
  const sites = [town, temple];
  for (const site of sites) {
    build(land, site, theme.ground, dice);
  }
  layRoad(landscape, town, temple, sites);
  const open = land.reachableFrom(cellMarked(town, '@'));

  const fits = (site: Site): boolean =>
    land.holdsBox(site, EDGE_MARGIN) &&
    sites.every((other) => gapBetween(site, other) >= (other === town ? TOWN_GAP : SITE_GAP)) &&
    !cellsOf(site).some((cell) => ['road', 'bridge'].includes(land.at(cell)));
  const found = (plan: Plan): Site[] => {
    for (let tries = 0; tries < TRIES; tries += 1) {
      const site = siteAround(land.cellAt(pickOne(dice, open)), plan);
      if (fits(site)) {
        build(land, site, theme.ground, dice);
        sites.push(site);
        return [site];
      }
    }
    return [];
  };

  const kinds = pickSome(dice, LAIR_KINDS, LAIR_KINDS.length);
  const lairs = Array.from({ length: size.lairs }).flatMap((_, index) => {
    const kind = kinds[index % kinds.length] as LairKind;
    return found(LAIRS[kind].plan).map((site) => ({ ...site, kind }));
  });
  const ruins = Array.from({ length: size.ruins }).flatMap(() => found(RUIN_PLAN));
  const nearest = lairs.toSorted((left, right) => distance(town, left) - distance(town, right));
  for (const lair of nearest.slice(0, LAIRS_WITH_ROADS)) {
    layRoad(landscape, town, lair, sites);
  }
  return { town, temple, lairs, ruins, open };
}
