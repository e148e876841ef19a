import { type Key, PAD, type Screen } from '@runelog/player';

/** The first sixteen buttons of the standard mapping. */
const BUTTONS = 'a b x y lb rb lt rt select start ls rs up down left right'.split(' ');

const USUAL_KEYS: Readonly<Record<string, Key>> = {
  a: 'enter',
  b: 'escape',
  x: 'space',
  lb: 'shift+tab',
  rb: 'tab',
  start: 'escape',
};

const DEAD_ZONE = 0.5;
const REPEAT = { firstMs: 320, nextMs: 130 };
/** A direction counts once it has lasted this long, so that a diagonal is not two steps. */
const SETTLING_MS = 45;

const DIRECTIONS = PAD.map((keys) => keys.at(-1) as Key);

/** With `isHolding` a diagonal is two buttons, and otherwise one of its own. */
function buttonsDown({ buttons, axes }: Gamepad, isHolding: boolean): string[] {
  const names = BUTTONS.filter((_, index) => buttons[index]?.pressed);
  const along = (axis: number, less: string, more: string): number => {
    const tilt = axes[axis] ?? 0;
    const pressed = Number(names.includes(more)) - Number(names.includes(less));
    return Math.abs(tilt) > DEAD_ZONE ? Math.sign(tilt) : pressed;
  };
  const [x, y] = [along(0, 'left', 'right'), along(1, 'up', 'down')];
  const ways = isHolding ? [4 + x, 4 + 3 * y] : [4 + x + 3 * y];
  const directions = ways.flatMap((way) => (way === 4 ? [] : (DIRECTIONS[way] ?? [])));
  return [...names.filter((name) => !DIRECTIONS.includes(name)), ...directions];
}

export interface PadListener {
  top(): Screen | undefined;
  press(key: Key): void;
  release(key: Key): void;
}

/** Turns gamepads into keys. A browser sends no event for their buttons, so they are polled. */
export class Gamepads {
  readonly #listener: PadListener;
  /** For each button that is down, when it next counts as pressed, and the key that it last was. */
  readonly #down = new Map<string, { dueAt: number; key?: Key }>();
  #isPolling = false;

  constructor(listener: PadListener) {
    this.#listener = listener;
    addEventListener('gamepadconnected', () => this.#isPolling || this.#poll(performance.now()));
  }

  #poll(now: number): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const isHolding = this.#listener.top()?.holdsKeys ?? false;
    const names = document.hasFocus() ? pads.flatMap((pad) => buttonsDown(pad, isHolding)) : [];
    for (const [name, { key }] of this.#down) {
      if (!names.includes(name)) {
        this.#down.delete(name);
        this.#listener.release(key ?? '');
      }
    }
    for (const name of names) {
      this.#hold(name, now, DIRECTIONS.includes(name) && !isHolding);
    }
    this.#isPolling = pads.length > 0;
    if (this.#isPolling) {
      requestAnimationFrame((time) => this.#poll(time));
    }
  }

  #hold(name: string, now: number, repeats: boolean): void {
    const held = this.#down.get(name) ?? { dueAt: now + (repeats ? SETTLING_MS : 0) };
    this.#down.set(name, held);
    const usual = DIRECTIONS.includes(name) ? name : USUAL_KEYS[name];
    const key = this.#listener.top()?.padKeys?.[name] ?? usual;
    if (key && now >= held.dueAt) {
      const waitMs = held.key ? REPEAT.nextMs : REPEAT.firstMs;
      this.#down.set(name, { dueAt: repeats ? now + waitMs : Infinity, key });
      this.#listener.press(key);
    }
  }
}
