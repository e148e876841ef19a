import { messageOf, RunelogError } from '@runelog/core';
import type { Display, Size, Spot } from './display.ts';
import type { Key } from './keys.ts';
import { showBanner } from './screens/banner.ts';

/** One layer of the interface. Only the top one gets keys and the mouse. */
export interface Screen {
  /** `below` is what the screens underneath show. */
  display(below: Display, size: Size): Display;
  /** `willRelease` says that the front end reports this key going up. */
  press(key: Key, willRelease?: boolean): void | Promise<void>;
  /** True while it matters how long a key is held. */
  readonly holdsKeys?: boolean;
  release?(key: Key): void;
  /** The keys that a gamepad's buttons stand for here, where they are not the usual ones. */
  readonly padKeys?: Readonly<Record<string, Key | undefined>>;
  /** A click on anything but a button or a key of the key bar. */
  click?(spot: Spot): void | Promise<void>;
  hover?(spot: Spot): void;
  /** While this is set and the screen is on top, `tick` is called after this long. */
  readonly tickMs?: number;
  tick?(): void | Promise<void>;
  /** The player's attention has been taken away, as when the program is suspended. */
  interrupt?(): void;
  /** Another screen has opened on top of it. */
  covered?(): void;
  /** Any key or click ends such a screen, and goes on to the one below, whose buttons it keeps. */
  readonly isFleeting?: boolean;
}

interface Layer {
  readonly screen: Screen;
  readonly onClose?: () => void;
}

/** A stack of screens. It is finished once the stack is empty. */
export class App {
  #layers: Layer[] = [];

  get isFinished(): boolean {
    return this.#layers.length === 0;
  }

  get top(): Screen | undefined {
    return this.#layers.at(-1)?.screen;
  }

  get tickMs(): number | undefined {
    return this.top?.tickMs;
  }

  get holdsKeys(): boolean {
    return this.top?.holdsKeys ?? false;
  }

  open(screen: Screen, onClose?: () => void): void {
    this.top?.covered?.();
    this.#layers.push({ screen, onClose });
  }

  close(screen: Screen): void {
    const closing = this.#layers.find((layer) => layer.screen === screen);
    this.#layers = this.#layers.filter((layer) => layer !== closing);
    closing?.onClose?.();
  }

  closeAll(): void {
    while (this.top) {
      this.close(this.top);
    }
  }

  display(size: Size): Display {
    let below: Display = { keys: [] };
    for (const { screen } of this.#layers) {
      below = screen.display(screen.isFleeting ? below : { ...below, buttons: undefined }, size);
    }
    return below;
  }

  press(key: Key, willRelease = false): Promise<void> {
    this.#endFleeting();
    return this.guarded(() => this.top?.press(key, willRelease));
  }

  release(key: Key): void {
    this.top?.release?.(key);
  }

  click(spot: Spot): Promise<void> {
    if (spot.kind === 'key') {
      return this.press(spot.key);
    }
    this.#endFleeting();
    return this.guarded(() =>
      spot.kind === 'button' ? spot.button.act() : this.top?.click?.(spot),
    );
  }

  hover(spot: Spot): Promise<void> {
    return this.guarded(() => this.top?.hover?.(spot));
  }

  tick(): Promise<void> {
    return this.guarded(() => this.top?.tick?.());
  }

  interrupt(): void {
    for (const { screen } of this.#layers) {
      screen.interrupt?.();
    }
  }

  #endFleeting(): void {
    if (this.top?.isFleeting) {
      this.close(this.top);
    }
  }

  /** A full disk, or a slip in a game's controls, is reported and does not end the program. */
  async guarded(work: () => void | Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const title = error instanceof RunelogError ? 'That did not work' : 'Something went wrong';
      showBanner(this, { title, colour: 'red', text: [messageOf(error)] });
    }
  }
}
