import type { Point } from '@runelog/core';

/** The character typed, or a name such as `up`, `enter`, `space`, `shift+tab` or `ctrl+c`. */
export type Key = string;

/** Arrows, vi keys, and the number pad with Num Lock on and off, laid out as the pad is. */
export const PAD: readonly (readonly Key[])[] = [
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
  return padDirection(PAD.findIndex((keys) => keys.includes(key)));
}

export function padDirection(index: number): Point | undefined {
  return index < 0 ? undefined : { x: (index % 3) - 1, y: Math.floor(index / 3) - 1 };
}

const COMPASS = ['nw', 'n', 'ne', 'w', '', 'e', 'sw', 's', 'se'];

/** The direction that a word such as `northeast` or `ne` names. */
export function compassDirection(word: string): Point | undefined {
  const initials = word.replace(/north|south|east|west/g, (point) => point.charAt(0));
  return padDirection(COMPASS.indexOf(initials));
}

/** -1 for a key that means up, 1 for one that means down, and 0 for any other. */
export function verticalOf(key: Key): number {
  const direction = directionOf(key);
  return direction?.x === 0 ? direction.y : Number(key === 'wheeldown') - Number(key === 'wheelup');
}

/** The text after a key is typed into it; `undefined` for a key that neither types nor erases. */
export function typedInto(text: string, key: Key, mostCharacters: number): string | undefined {
  const characters = [...text];
  const character = key === 'space' ? ' ' : key;
  if (key === 'backspace' || key === 'ctrl+u') {
    return key === 'backspace' ? characters.slice(0, -1).join('') : '';
  }
  if ([...character].length !== 1) {
    return undefined;
  }
  return characters.length < mostCharacters ? text + character : text;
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

const NAMED_KEY =
  /^(ctrl\+)?(shift\+)?(up|down|left|right|home|end|page(up|down)|clear|insert|delete|backspace|tab|enter|space|escape|f([1-9]|1[0-2]))$|^ctrl\+[a-z]$/;

/** The key that a name stands for. Letter case matters in a single character only. */
export function keyNamed(name: string): Key | undefined {
  if ([...name].length === 1) {
    return name === ' ' ? 'space' : name;
  }
  const key = name.toLowerCase().replaceAll(' ', '').replace(/^esc$/, 'escape');
  return NAMED_KEY.test(key) ? key : undefined;
}
