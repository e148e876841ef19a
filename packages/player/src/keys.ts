import type { Point } from '@runelog/core';

/** The character typed, or a name such as `up`, `enter`, `space`, `shift+tab` or `ctrl+c`. */
export type Key = string;

/** Arrows, vi keys, and the number pad with Num Lock on and off, laid out as the pad is. */
const PAD: readonly (readonly Key[])[] = [
  ['y', '7', 'home'],
  ['k', '8', 'up'],
  ['u', '9', 'pageup'],
  ['h', '4', 'left'],
  ['5', 'clear'],
  ['l', '6', 'right'],
  ['b', '1', 'end'],
  ['j', '2', 'down'],
  ['n', '3', 'pagedown'],
];

export function directionOf(key: Key): Point | undefined {
  const index = PAD.findIndex((keys) => keys.includes(key));
  return index < 0 ? undefined : { x: (index % 3) - 1, y: Math.floor(index / 3) - 1 };
}

const COMPASS = ['nw', 'n', 'ne', 'w', '', 'e', 'sw', 's', 'se'];

/** The direction that a word such as `northeast` or `ne` names. */
export function compassDirection(word: string): Point | undefined {
  const index = COMPASS.indexOf(word.replace(/north|south|east|west/g, (point) => point.charAt(0)));
  return index < 0 ? undefined : directionOf(PAD[index]?.[0] ?? '');
}

/** -1 for a key that means up, 1 for one that means down, and 0 for any other. */
export function verticalOf(key: Key): number {
  const direction = directionOf(key);
  return direction?.x === 0 ? direction.y : 0;
}

export function isAccept(key: Key): boolean {
  return key === 'enter' || key === 'space';
}

export function isCancel(key: Key): boolean {
  return key === 'escape' || key === 'q';
}

/** 1 for Tab, -1 for Shift-Tab, and 0 for any other key. */
export function cycleOf(key: Key): number {
  return Number(key === 'tab') - Number(key === 'shift+tab');
}

export function wrapAround(index: number, length: number): number {
  return length === 0 ? 0 : ((index % length) + length) % length;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(value, highest));
}

export function keyName(key: Key): string {
  if (key === 'escape') {
    return 'Esc';
  }
  return key.length > 1 ? key.charAt(0).toUpperCase() + key.slice(1) : key;
}
