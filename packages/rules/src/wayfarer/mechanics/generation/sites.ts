import type { BotDice, Point } from '@runelog/core';
import type { Plan } from '../../content/plans.ts';
import { TERRAINS, type TerrainKind } from '../../content/terrain.ts';
import type { Box } from '../../state.ts';
import { type Land, pickOne } from './land.ts';

/** A plan, built at a place. */
export interface Site extends Box {
  readonly plan: Plan;
}

const KIND_BY_SYMBOL = new Map(
  Object.entries(TERRAINS).map(([kind, { symbol }]) => [symbol as string, kind as TerrainKind]),
);
const DECAYED: readonly TerrainKind[] = ['wall', 'wall', 'rubble', 'floor'];

export function siteAround(centre: Point, plan: Plan): Site {
  const [width, height] = [plan[0]?.length ?? 0, plan.length];
  const [x, y] = [centre.x - Math.floor(width / 2), centre.y - Math.floor(height / 2)];
  return { x, y, width, height, plan };
}

export function boxOf({ x, y, width, height }: Box, margin = 0): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function cellsOf({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

/** The number of cells between two boxes: below 0 if they overlap. */
export function gapBetween(left: Box, right: Box): number {
  return Math.max(
    left.x - right.x - right.width,
    right.x - left.x - left.width,
    left.y - right.y - right.height,
    right.y - left.y - left.height,
  );
}

function markAt({ x, y, plan }: Site, cell: Point): string | undefined {
  return plan[cell.y - y]?.[cell.x - x];
}

export function cellsMarked(site: Site, mark: string): Point[] {
  const cells: Point[] = [];
  for (const [down, row] of site.plan.entries()) {
    for (let across = row.indexOf(mark); across >= 0; across = row.indexOf(mark, across + 1)) {
      cells.push({ x: site.x + across, y: site.y + down });
    }
  }
  return cells;
}

export function cellMarked(site: Site, mark: string): Point {
  const [cell] = cellsMarked(site, mark);
  if (!cell) {
    throw new Error(`The plan has no "${mark}"`);
  }
  return cell;
}

/** Builds a site with open ground all around it, so that it never cuts a way that was there. */
export function build(land: Land, site: Site, ground: TerrainKind, dice: BotDice): void {
  for (const cell of cellsOf(boxOf(site, 1))) {
    const mark = markAt(site, cell) ?? '.';
    if (mark === '?') {
      land.set(cell, pickOne(dice, DECAYED));
    } else if (mark !== '.') {
      land.set(cell, KIND_BY_SYMBOL.get(mark) ?? 'floor');
    } else if (!land.isWalkable(cell)) {
      land.set(cell, ground);
    }
  }
}
