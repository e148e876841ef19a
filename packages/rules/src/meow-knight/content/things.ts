import { PIXEL } from '../state/space.ts';
import type { ThingKind } from '../state/things.ts';

/** Sizes are in pixels. What has `hp` can be broken, and what has `damage` hurts to touch. */
interface ThingRow {
  readonly name: string;
  readonly pixels: readonly [width: number, height: number];
  readonly hp?: number;
  readonly damage?: number;
}

export const THINGS: Readonly<Record<ThingKind, ThingRow>> = {
  box: { name: 'Wooden Box', pixels: [4, 4], hp: 8 },
  chest: { name: 'Chest', pixels: [5, 4], hp: 24 },
  fish: { name: 'Fish', pixels: [4, 2] },
  key: { name: 'Key', pixels: [3, 3] },
  'spike-block': { name: 'Spike Block', pixels: [4, 4], damage: 14 },
  'spike-ball': { name: 'Spike Ball', pixels: [3, 3], damage: 14 },
  cannon: { name: 'Wooden Cannon', pixels: [4, 3] },
};

export const EXIT = { width: 4 * PIXEL, height: 6 * PIXEL } as const;

export const BREAKING_TICKS = 10;

/** How far the knight can overlap a trap, from the side or a moving one from anywhere, unhurt. */
export const TRAP_MERCY = PIXEL / 2;

export const SPIKE = { damage: 10, height: PIXEL } as const;

/** It divides a tile, so a block comes flush against whatever turns it. */
export const BLOCK_SPEED = 8;

/** How far a ball on its chain of 7 pixels is to the side, at each tick of a quarter turn. */
export const BALL_SWING: readonly number[] = [
  0, 7, 15, 22, 29, 36, 43, 50, 56, 62, 68, 74, 79, 84, 89, 93, 97, 100, 103, 106, 108, 110, 111,
  112, 112,
];

export const BALL_TURN_TICKS = 4 * (BALL_SWING.length - 1);

/** Cannons that face left fire half a reload after those that face right. */
export const CANNON = { reloadTicks: 96, warningTicks: 24, speed: 16, damage: 14 } as const;

/** Both count from the tick that it is stood on. */
export const SAND = { fallsAfterTicks: 15, returnsAfterTicks: 105 } as const;

/** What a `t` can be, each entry as likely as any other. */
export const TREASURES = ['box', 'box', 'chest', 'chest', 'fish', 'nothing'] as const;

export const BOX_ITEM_PERCENT = 35;
export const BOX_ITEMS = ['fish', 'fish', 'milk', 'bomb'] as const;

export const LOOT_GOLD = { box: { least: 4, most: 10 }, chest: { least: 20, most: 40 } } as const;

export const THING_CHANCES = [['box-item', BOX_ITEM_PERCENT]] as const;
