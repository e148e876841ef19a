// The kitty keyboard protocol, by which a terminal reports keys going up as well as down.
import type { Key } from '../keys.ts';

const DISAMBIGUATE = 1;
const EVENT_TYPES = 2;
const ALTERNATE_KEYS = 4;
const ALL_KEYS = 8;
const TEXT = 16;
const FLAGS = DISAMBIGUATE | EVENT_TYPES | ALTERNATE_KEYS | ALL_KEYS | TEXT;

const ASK = '\x1b[?u';
const PUSH = `\x1b[>${FLAGS}u`;
const POP = '\x1b[<u';
/** A key that is down when the window loses the focus never reports its release. */
const FOCUS_ON = '\x1b[?1004h';
const FOCUS_OFF = '\x1b[?1004l';

export type Report =
  | { readonly kind: 'release'; readonly key: Key }
  | { readonly kind: 'flags'; readonly flags: number }
  | { readonly kind: 'blur' };

/** Switches the protocol on while it is wanted, and only in a terminal that answers to it. */
export class KittyKeyboard {
  /** Whether the terminal has said that it will report releases. */
  hasReleases = false;
  readonly #write: (codes: string) => void;
  #isWanted = false;
  #isOn = false;

  constructor(write: (codes: string) => void) {
    this.#write = write;
  }

  want(isWanted: boolean): void {
    if (isWanted !== this.#isWanted) {
      this.#write(isWanted ? FOCUS_ON + ASK : FOCUS_OFF + (this.#isOn ? POP : ''));
      this.#isWanted = isWanted;
      this.#isOn = false;
      this.hasReleases = false;
    }
  }

  /** The first answer says that the terminal knows the protocol, and the second how much of it. */
  answered(flags: number): void {
    if (this.#isOn) {
      this.hasReleases = (flags & EVENT_TYPES) !== 0 && (flags & ALL_KEYS) !== 0;
    } else if (this.#isWanted) {
      this.#isOn = true;
      this.#write(PUSH + ASK);
    }
  }
}

const ESC = '\x1b';
/** A key, the answer about flags, or a change of focus. The parentheses keep it in a split. */
const SEQUENCE = new RegExp(`(${ESC}\\[(?:\\?\\d+u|[IO]|[\\d:;]+u|\\d+;[\\d:;]+[~A-HPQS]))`);
const UNFINISHED = new RegExp(`${ESC}\\[\\??[\\d:;]{0,64}$`);

const SHIFT = 1;
const CTRL = 4;
const RELEASE = 3;
const FIRST_OF_KEYPAD = 57399;
const PRIVATE_USE = { first: 57344, last: 63743 };

const KEYPAD =
  '0 1 2 3 4 5 6 7 8 9 . / * - + enter = , left right up down pageup pagedown home end insert delete';

const NAMES: Readonly<Record<string, Key>> = {
  '9u': 'tab',
  '13u': 'enter',
  '27u': 'escape',
  '32u': 'space',
  '127u': 'backspace',
  '1A': 'up',
  '1B': 'down',
  '1C': 'right',
  '1D': 'left',
  '1E': 'clear',
  '1F': 'end',
  '1H': 'home',
  '1P': 'f1',
  '1Q': 'f2',
  '1S': 'f4',
  '2~': 'insert',
  '3~': 'delete',
  '5~': 'pageup',
  '6~': 'pagedown',
  '7~': 'home',
  '8~': 'end',
  ...Object.fromEntries(
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code, at) => [`${code}~`, `f${at + 1}`]),
  ),
  ...Object.fromEntries(KEYPAD.split(' ').map((key, at) => [`${FIRST_OF_KEYPAD + at}u`, key])),
};

function characterOf(code: number | undefined): Key | undefined {
  const isPrivate = !!code && code >= PRIVATE_USE.first && code <= PRIVATE_USE.last;
  return code && code > 32 && code <= 0x10ffff && !isPrivate
    ? String.fromCodePoint(code)
    : undefined;
}

/** `codes` are the key's own, its shifted one, and that of its place on a US keyboard. */
function keyOf(codes: number[], ending: string, modifiers: number, text?: number): Key | undefined {
  const [own, shifted, place] = codes;
  const [ctrl, shift] = [modifiers & CTRL ? 'ctrl+' : '', modifiers & SHIFT ? 'shift+' : ''];
  const name = NAMES[`${own}${ending}`];
  if (name || ending !== 'u') {
    return name === 'space' ? name : name && ctrl + shift + name;
  }
  const character = characterOf(ctrl ? place || own : text || shifted || own);
  return character && ctrl + character;
}

/** Takes the protocol's sequences out of what a terminal sends, since node:readline knows none. */
export class KittyDecoder {
  readonly #onInput: (input: Key | Report) => void;
  readonly #onOther: (text: string) => void;
  /** What each key that is down was when pressed, since Shift may change before it goes up. */
  readonly #down = new Map<string, Key>();
  #unfinished = '';

  constructor(onInput: (input: Key | Report) => void, onOther: (text: string) => void) {
    this.#onInput = onInput;
    this.#onOther = onOther;
  }

  take(chunk: string): void {
    const text = this.#unfinished + chunk;
    this.#unfinished = UNFINISHED.exec(text)?.[0] ?? '';
    const parts = text.slice(0, text.length - this.#unfinished.length).split(SEQUENCE);
    for (const [index, part] of parts.entries()) {
      if (index % 2 === 1) {
        this.#decode(part.slice(2, -1), part.slice(-1));
      } else if (part !== '') {
        this.#onOther(part);
      }
    }
  }

  #decode(parameters: string, ending: string): void {
    if (parameters.startsWith('?')) {
      this.#onInput({ kind: 'flags', flags: Number(parameters.slice(1)) });
    } else if (ending === 'O') {
      this.#onInput({ kind: 'blur' });
    } else if (ending !== 'I') {
      this.#decodeKey(parameters, ending);
    }
  }

  #decodeKey(parameters: string, ending: string): void {
    const fields = parameters.split(';').map((field) => field.split(':').map(Number));
    const [codes = [], [modifiers, event] = [], [text] = []] = fields;
    const id = `${codes[0]}${ending}`;
    const key = keyOf(codes, ending, (modifiers || 1) - 1, text);
    const pressed = this.#down.get(id);
    if (event === RELEASE) {
      this.#down.delete(id);
    }
    if (pressed && pressed !== key) {
      this.#onInput({ kind: 'release', key: pressed });
    }
    if (key && event === RELEASE) {
      this.#onInput({ kind: 'release', key });
    } else if (key) {
      this.#down.set(id, key);
      this.#onInput(key);
    }
  }
}
