import type { HeldButton } from '@runelog/core';
import type { Key } from '../keys.ts';

/** Presses this close together are a key repeating by itself, and count as one long press. */
const REPEAT_TICKS = 3;

/** Turns presses and releases of keys into the buttons that each tick carries. */
export class HeldButtons {
  readonly #buttons: Readonly<Record<string, HeldButton>>;
  /** The keys that will report their release, oldest first, each with its button. */
  readonly #down = new Map<Key, string>();
  /** How many more ticks a button is held for, whatever its key does. */
  readonly #ticksLeft = new Map<string, number>();
  /** Pressed anew before any tick saw them let go, so the next tick must. */
  readonly #repressed = new Set<string>();
  readonly #tappedAt = new Map<string, number>();
  #latched: string | undefined;
  #last: readonly string[] = [];
  #ticks = 0;

  constructor(buttons: Readonly<Record<string, HeldButton>> = {}) {
    this.#buttons = buttons;
  }

  /** A press whose release will follow. However soon that is, one tick has the button. */
  pressDown(name: string, key: Key): void {
    if (!this.#down.has(key)) {
      this.#down.set(key, name);
      this.#hold(name, 1, !this.#latches(name));
    }
  }

  release(key: Key): void {
    this.#down.delete(key);
  }

  /** A press where keys report no release. */
  tap(name: string): void {
    const { tap = 1 } = this.#buttons[name] ?? {};
    const isRepeat = this.#ticks - (this.#tappedAt.get(name) ?? -Infinity) <= REPEAT_TICKS;
    this.#tappedAt.set(name, this.#ticks);
    if (tap === 'latches') {
      this.#latched = name;
    } else if (tap === 'unlatches' && this.#latched) {
      this.unlatch();
    } else {
      this.#hold(name, tap === 'unlatches' ? 1 : tap, !isRepeat);
    }
  }

  unlatch(): void {
    this.#latched = undefined;
  }

  releaseAll(): void {
    this.unlatch();
    this.#down.clear();
    this.#ticksLeft.clear();
    this.#repressed.clear();
  }

  /** The buttons of the next tick. Of those that latch, such as directions, only the newest. */
  next(): readonly string[] {
    const asked = [
      ...this.#down.values(),
      ...this.#ticksLeft.keys(),
      ...[this.#latched ?? []].flat(),
    ];
    const newest = asked.findLast((name) => this.#latches(name));
    this.#last = [...new Set(asked)].filter(
      (name) => !this.#repressed.has(name) && (name === newest || !this.#latches(name)),
    );
    for (const [name, ticks] of this.#ticksLeft) {
      if (this.#repressed.has(name)) {
        continue;
      }
      this.#ticksLeft.set(name, ticks - 1);
      if (ticks <= 1) {
        this.#ticksLeft.delete(name);
      }
    }
    this.#repressed.clear();
    this.#ticks += 1;
    return this.#last;
  }

  #latches(name: string): boolean {
    return this.#buttons[name]?.tap === 'latches';
  }

  #hold(name: string, ticks: number, isNewPress: boolean): void {
    this.#ticksLeft.set(name, ticks);
    if (isNewPress && this.#last.includes(name)) {
      this.#repressed.add(name);
    }
  }
}
