import { messageOf, RunelogError } from '@runelog/core';
import type { Display, Size } from './display.ts';
import type { Key } from './keys.ts';
import { showBanner } from './screens/banner.ts';

/** One layer of the interface. Only the top one gets keys. */
export interface Screen {
  /** `below` is what the screens underneath show. */
  display(below: Display, size: Size): Display;
  press(key: Key): void | Promise<void>;
  /** While this is set and the screen is on top, `tick` is called this often. */
  readonly tickMs?: number;
  tick?(): void | Promise<void>;
}

/** A stack of screens. It is finished once the stack is empty. */
export class App {
  #screens: Screen[] = [];

  get isFinished(): boolean {
    return this.#screens.length === 0;
  }

  get tickMs(): number | undefined {
    return this.#screens.at(-1)?.tickMs;
  }

  open(screen: Screen): void {
    this.#screens.push(screen);
  }

  close(screen: Screen): void {
    this.#screens = this.#screens.filter((other) => other !== screen);
  }

  closeAll(): void {
    this.#screens = [];
  }

  display(size: Size): Display {
    return this.#screens.reduce<Display>((below, screen) => screen.display(below, size), {
      keys: [],
    });
  }

  press(key: Key): Promise<void> {
    return this.#guarded(() => this.#screens.at(-1)?.press(key));
  }

  tick(): Promise<void> {
    return this.#guarded(() => this.#screens.at(-1)?.tick?.());
  }

  /** A full disk, or a slip in a game's controls, is reported and does not end the program. */
  async #guarded(work: () => void | Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const title = error instanceof RunelogError ? 'That did not work' : 'Something went wrong';
      showBanner(this, { title, colour: 'red', text: [messageOf(error)] });
    }
  }
}
