import type { Point } from '@runelog/core';
import type { Key } from '../keys.ts';

/** Presses, then all movement where the terminal can report it, in the SGR encoding. */
export const MOUSE_ON = '\x1b[?1000h\x1b[?1003h\x1b[?1006h';
export const MOUSE_OFF = '\x1b[?1006l\x1b[?1003l\x1b[?1000l';

export interface Pointing extends Point {
  readonly isClick: boolean;
}

const SGR_START = '\x1b[<';
/** What a terminal without SGR sends, such as GNU Screen: three bytes follow, each raised by 32. */
const LEGACY_START = '\x1b[M';
const LONGEST_REPORT = 24;

const MODIFIER_BITS = 4 | 8 | 16;
const MOTION_BIT = 32;
const LEFT_BUTTON = 0;
const KEYS_OF_BUTTONS: Readonly<Record<number, Key>> = {
  2: 'escape',
  64: 'wheelup',
  65: 'wheeldown',
};

function inputOf([code = 0, column = 1, row = 1]: number[]): Key | Pointing | undefined {
  const button = code & ~MODIFIER_BITS;
  const isPointing = button === LEFT_BUTTON || (button & MOTION_BIT) !== 0;
  return isPointing
    ? { x: column - 1, y: row - 1, isClick: button === LEFT_BUTTON }
    : KEYS_OF_BUTTONS[button];
}

/** Node's readline gives a mouse report as its start and then a character at a time. */
export class MouseDecoder {
  #report = '';
  readonly #onInput: (input: Key | Pointing) => void;

  constructor(onInput: (input: Key | Pointing) => void) {
    this.#onInput = onInput;
  }

  /** Returns false if the sequence is no part of a report. */
  take(sequence: string): boolean {
    if (sequence === SGR_START || sequence === LEGACY_START) {
      this.#report = sequence;
      return true;
    }
    if (this.#report === '') {
      return false;
    }
    this.#report += sequence;
    const body = this.#report.slice(SGR_START.length);
    if (this.#report.startsWith(LEGACY_START)) {
      if (body.length >= 3) {
        this.#finish(inputOf([...body].map((character) => character.charCodeAt(0) - 32)));
      }
    } else if (!/^[\d;-]$/.test(sequence) || body.length > LONGEST_REPORT) {
      // A small m ends a release, which means nothing here.
      this.#finish(
        sequence === 'M' ? inputOf(body.slice(0, -1).split(';').map(Number)) : undefined,
      );
    }
    return true;
  }

  #finish(input: Key | Pointing | undefined): void {
    this.#report = '';
    if (input) {
      this.#onInput(input);
    }
  }
}
