import { percentOf } from '../shared/numbers.ts';
import { weaponFrom } from './content/arms.ts';
import { CALL_REWARD, LEVELS } from './content/levels.ts';
import { MOBS } from './content/mobs.ts';
import { RANKS, REPAIR_PERCENT, SALE_PERCENT, TOWERS } from './content/towers.ts';
import type { Build } from './events.ts';
import { TICKS_PER_SECOND, TILE } from './state/field.ts';
import type { LevelId, Mob, MobKind, State, StatusId, Tower, TowerKind } from './state.ts';

export function towerAt(state: State, column: number, lane: number): Tower | undefined {
  return state.towers.find((tower) => tower.column === column && tower.lane === lane);
}

export function suffers(state: State, mob: Mob, status: StatusId): boolean {
  return state.tick < mob.until[status];
}

/** How many tiles east a tower shoots, or how far a mine's blast carries. 0 if it is unarmed. */
export function rangeInTiles(kind: TowerKind): number {
  return TOWERS[kind].arms?.rangeTiles ?? 0;
}

export function tilesPerSecond(kind: MobKind): number {
  return (MOBS[kind].speed * TICKS_PER_SECOND) / TILE;
}

export function mobHp(level: LevelId, kind: MobKind, wave: number): number {
  return percentOf(MOBS[kind].hp, 100 + LEVELS[level].toughening * (wave - 1));
}

function rankRow(rank: number): (typeof RANKS)[number] {
  return RANKS[Math.min(rank, RANKS.length) - 1] ?? RANKS[0];
}

export function buildOf(kind: TowerKind, rank: number): Build {
  const { hp, arms } = TOWERS[kind];
  const percent = rankRow(rank);
  const maxHp = percentOf(hp, percent.hp);
  return arms ? { maxHp, weapon: weaponFrom(arms, percent.power, percent.reload) } : { maxHp };
}

/** The scrap that a tower brings each time that it pays. */
export function payOf({ kind, rank }: Pick<Tower, 'kind' | 'rank'>): number {
  return percentOf(TOWERS[kind].pays ?? 0, rankRow(rank).power);
}

/** `undefined` at the highest rank. */
export function upgradePrice({ kind, rank }: Tower): number | undefined {
  const next = RANKS[rank];
  return next && percentOf(TOWERS[kind].price, next.price);
}

export function repairPrice({ worth, hp, maxHp }: Tower): number {
  return Math.ceil((worth * REPAIR_PERCENT * (maxHp - hp)) / (100 * maxHp));
}

export function salePrice({ worth, hp, maxHp }: Tower): number {
  return Math.floor((worth * SALE_PERCENT * hp) / (100 * maxHp));
}

/** What calling the next wave now would bring. */
export function callReward({ next, tick }: State): number {
  return next ? Math.floor(Math.max(0, next.at - tick) / TICKS_PER_SECOND) * CALL_REWARD : 0;
}
