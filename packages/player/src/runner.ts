import type { App } from './app.ts';

type Task = () => void | Promise<void>;

export interface FrontEnd {
  /** Nothing more is waiting to be done, so it is time to draw, or to leave if the app is finished. */
  settled(isTick: boolean): void;
  failed(error: unknown): void;
}

/** Gives an app its keys, clicks and ticks one at a time, in order, even when one has to wait. */
export class Runner {
  readonly #app: App;
  readonly #frontEnd: FrontEnd;
  #work: Promise<void> = Promise.resolve();
  #waiting = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App, frontEnd: FrontEnd) {
    this.#app = app;
    this.#frontEnd = frontEnd;
  }

  get isIdle(): boolean {
    return this.#waiting === 0;
  }

  /** For what may change the screen on top, and with it the time of the next tick. */
  act(task: Task): void {
    this.stopTicking();
    this.run(task);
  }

  run(task: Task, isTick = false): void {
    this.#waiting += 1;
    this.#work = this.#work
      .then(task)
      .then(() => {
        this.#waiting -= 1;
        this.#settle(isTick);
      })
      .catch((error) => this.#frontEnd.failed(error));
  }

  /** Until the next task. */
  stopTicking(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #settle(isTick: boolean): void {
    if (!this.isIdle && !this.#app.isFinished) {
      return;
    }
    this.#frontEnd.settled(isTick);
    const { tickMs } = this.#app;
    if (tickMs !== undefined) {
      this.#timer ??= setTimeout(() => this.#tick(), tickMs);
    }
  }

  #tick(): void {
    this.#timer = undefined;
    this.run(() => this.#app.tick(), true);
  }
}
