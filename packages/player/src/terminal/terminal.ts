import ansi from 'ansi-escapes';
import styles from 'ansi-styles';
import type { App } from '../app.ts';
import type { Key } from '../keys.ts';
import { Runner } from '../runner.ts';
import type { SettingsStore } from '../settings/store.ts';
import type { Frame } from './frame.ts';
import { FramePacer } from './frame-pacer.ts';
import { type Input, listen } from './input.ts';
import { KittyKeyboard } from './kitty.ts';
import { MOUSE_OFF, MOUSE_ON, type Pointing } from './mouse.ts';
import { paint } from './paint.ts';
import { Pen } from './pen.ts';
import { redraw } from './redraw.ts';

const WRAP_OFF = '\x1b[?7l';
const WRAP_ON = '\x1b[?7h';

export interface TerminalOptions {
  readonly settings: SettingsStore;
  readonly isAscii?: boolean;
}

/** Takes the terminal over for an app, and gives it back on every way out. */
class Terminal {
  readonly #app: App;
  readonly #options: TerminalOptions;
  readonly #ended: (error?: unknown) => void;
  readonly #runner: Runner;
  #shown: Frame | undefined;
  #pen: Pen | undefined;
  readonly #frames = new FramePacer(
    () => this.#draw(),
    () => this.#runner.run(() => {}, true),
  );
  readonly #keyboard = new KittyKeyboard((codes) => process.stdout.write(codes));
  #hasMouse = false;
  #release: (() => void) | undefined;

  constructor(app: App, options: TerminalOptions, ended: (error?: unknown) => void) {
    this.#app = app;
    this.#options = options;
    this.#ended = ended;
    this.#runner = new Runner(app, {
      settled: (isTick) => this.#settled(isTick),
      failed: (error) => this.#end(error),
    });
  }

  enter(): void {
    const { stdin, stdout } = process;
    const leave = (): void => this.#leave();
    const suspend = (): void => this.#suspend();
    const refresh = (): void => {
      this.#app.interrupt();
      this.#refresh();
    };
    const stopKeys = listen(stdin, (input) => this.#onInput(input));
    // First, so that whatever else is said on exit lands on the ordinary screen.
    process.prependListener('exit', leave).on('SIGTSTP', suspend).on('SIGCONT', refresh);
    stdout.on('resize', refresh);
    this.#release = () => {
      stopKeys();
      process.off('exit', leave).off('SIGTSTP', suspend).off('SIGCONT', refresh);
      stdout.off('resize', refresh);
    };
    stdin.setRawMode(true);
    stdout.write(ansi.enterAlternativeScreen + ansi.cursorHide + WRAP_OFF);
    this.#refresh();
  }

  #leave(): void {
    if (!this.#release) {
      return;
    }
    this.#runner.stopTicking();
    this.#frames.cancel();
    this.#useMouse(false);
    this.#keyboard.want(false);
    this.#release();
    this.#release = undefined;
    process.stdout.write(
      styles.reset.open + WRAP_ON + ansi.cursorShow + ansi.exitAlternativeScreen,
    );
    process.stdin.setRawMode(false);
  }

  #suspend(): void {
    this.#app.interrupt();
    this.#leave();
    // The whole group, as the terminal itself would, so that `npm start` stops too. The call
    // returns when the job is continued.
    process.kill(0, 'SIGTSTP');
    this.enter();
    // The window may have changed meanwhile, and only the job in the foreground was told.
    process.kill(process.pid, 'SIGWINCH');
  }

  #refresh(): void {
    this.#shown = undefined;
    this.#runner.run(() => {});
  }

  #onInput(input: Input): void {
    if (typeof input === 'string') {
      this.#onKey(input);
    } else if (!('kind' in input)) {
      this.#onPointing(input);
    } else if (input.kind === 'flags') {
      this.#keyboard.answered(input.flags);
    } else {
      this.#runner.run(() =>
        input.kind === 'blur' ? this.#app.interrupt() : this.#app.release(input.key),
      );
    }
  }

  #onKey(key: Key): void {
    if (key === 'ctrl+z' && process.platform !== 'win32') {
      this.#suspend();
    } else if (key === 'ctrl+l') {
      this.#refresh();
    } else {
      const { hasReleases } = this.#keyboard;
      this.#runner.act(() =>
        key === 'ctrl+c' ? this.#app.closeAll() : this.#app.press(key, hasReleases),
      );
    }
  }

  #onPointing({ x, y, isClick }: Pointing): void {
    if (isClick) {
      // Painted anew, since keys that were typed ahead may have changed what is there.
      this.#runner.act(() => this.#app.click(this.#paint().spotAt(x, y)));
    } else if (this.#shown && this.#runner.isIdle) {
      const spot = this.#shown.spotAt(x, y);
      this.#runner.run(() => this.#app.hover(spot));
    }
  }

  #useMouse(isWanted: boolean): void {
    if (isWanted !== this.#hasMouse) {
      process.stdout.write(isWanted ? MOUSE_ON : MOUSE_OFF);
      this.#hasMouse = isWanted;
    }
  }

  #settled(isTick: boolean): void {
    if (this.#app.isFinished) {
      this.#end();
    } else if (this.#release) {
      this.#frames.request(isTick);
    }
  }

  #end(error?: unknown): void {
    this.#leave();
    this.#ended(error);
  }

  #paint(): Frame {
    const { stdout } = process;
    // A terminal that was never told its size reports zero.
    const size = { columns: stdout.columns || 80, rows: stdout.rows || 24 };
    const abilities = { isAscii: this.#options.isAscii, isMonochrome: !stdout.hasColors() };
    return paint((room) => this.#app.display(room), size, abilities);
  }

  #draw(): void {
    const settings = this.#options.settings.current;
    if (this.#pen?.look !== settings) {
      this.#pen = new Pen(process.stdout.getColorDepth(), settings);
      this.#shown = undefined;
    }
    this.#useMouse(settings.mouse);
    this.#keyboard.want(this.#app.holdsKeys);
    const frame = this.#paint();
    process.stdout.write(redraw(frame, this.#shown, this.#pen));
    this.#shown = frame;
  }
}

/** Runs the app full screen until it is finished. */
export function runInTerminal(app: App, options: TerminalOptions): Promise<void> {
  return new Promise((resolve, reject) => {
    new Terminal(app, options, (error) => (error ? reject(error) : resolve())).enter();
  });
}
