import { messageOf } from '@runelog/core';
import { App, type Display, type Key, Runner, type Spot } from '@runelog/player';
import { render } from 'preact';
import { inNextFrame } from '../frames.ts';
import { LookContext } from '../look.ts';
import { Speakers } from '../sound/speakers.ts';
import { LogViewer } from '../viewer/log-viewer.tsx';
import { BrowserHost } from './browser-host.ts';
import { DisplayView } from './display-view.tsx';
import { Gamepads } from './gamepad.ts';
import { illustrated } from './illustrated.ts';
import type { Input } from './input.ts';
import { listenToKeys } from './keyboard.ts';
import { isForElement } from './native-keys.ts';
import { ViewerScreen } from './viewer-screen.ts';
import { PageWindow } from './window.ts';

/** What the screens lay their text out for. The page itself wraps and scrolls. */
const SIZE = { columns: 90, rows: 30 };

/** Of the smallest text, with a share of the margins. */
const CHARACTER_PIXELS = 8.5;

/** Runs the screens in a page, as the terminal does in a terminal. */
export class Shell {
  readonly app = new App();
  readonly runner = new Runner(this.app, {
    settled: () => this.#settled(),
    failed: (error) => document.body.replaceChildren(`Runelog has stopped: ${messageOf(error)}`),
  });
  readonly host = new BrowserHost(this.app, this.runner);
  readonly #speakers = new Speakers();
  readonly #window = new PageWindow(this.host.settings, () => this.#requestFrame());
  readonly #root = Object.assign(document.createElement('div'), { className: 'shell' });
  #shown: Display = { keys: [] };
  #isFrameDue = false;

  readonly #input: Input = {
    point: (spot, isClick) => this.#point(spot, isClick),
    type: (text) => {
      for (const key of ['ctrl+u', ...text]) {
        this.#press(key === ' ' ? 'space' : key);
      }
    },
  };

  start(): void {
    const release = (key: Key): void => this.runner.run(() => this.app.release(key));
    const interrupt = (): void => this.runner.act(() => this.app.interrupt());
    document.body.append(this.#root);
    listenToKeys({ press: (key, target) => this.#take(key, target), release });
    new Gamepads({ top: () => this.app.top, press: (key) => this.#press(key), release });
    addEventListener('blur', interrupt);
    document.addEventListener('visibilitychange', interrupt);
    addEventListener('pointerup', () => this.#speakers.wake());
    addEventListener('contextmenu', (event) => {
      if ((event.target as Element).closest('.game')) {
        event.preventDefault();
        this.#press('escape');
      }
    });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) {
        event.preventDefault();
        this.host.openFiles(files);
      }
    });
    this.host.effects.listen((effects) => this.#speakers.play(effects, this.#shown.scene));
  }

  #take(key: Key, target: Element): boolean {
    const isTaken =
      !(this.app.top instanceof ViewerScreen) && !isForElement(key, target, this.#shown);
    this.#speakers.wake();
    if (isTaken) {
      this.#press(key);
    }
    return isTaken;
  }

  #press(key: Key): void {
    this.#speakers.wake();
    this.runner.act(() => this.app.press(key, true));
  }

  #point(spot: Spot, isClick: boolean): void {
    // What was pointed at may have gone since it was drawn.
    const { top } = this.app;
    if (isClick) {
      this.runner.act(() => (top === this.app.top ? this.app.click(spot) : undefined));
    } else if (this.runner.isIdle && !this.#isFrameDue) {
      this.runner.run(() => this.app.hover(spot));
    }
  }

  /** A page cannot exit, so leaving the last screen leads back to the first. */
  #settled(): void {
    if (this.app.isFinished) {
      this.runner.run(() => this.host.lobby.start());
    } else {
      this.#requestFrame();
    }
  }

  #requestFrame(): void {
    if (!this.#isFrameDue) {
      this.#isFrameDue = true;
      inNextFrame('elements', () => this.#draw());
    }
  }

  #draw(): void {
    const { app, host } = this;
    const columns = Math.min(SIZE.columns, Math.floor(this.#window.width / CHARACTER_PIXELS));
    const display = app.display({ ...SIZE, columns });
    const viewer = app.top instanceof ViewerScreen ? app.top : undefined;
    this.#shown = display.page ? app.display({ columns, rows: Infinity }) : display;
    this.#window.update();
    this.#speakers.setVolumes(host.settings.current);
    this.#speakers.setMusic(viewer ? undefined : (display.scene?.music ?? 'calm'));
    render(
      <LookContext.Provider value={this.#window.look}>
        {viewer ? (
          <LogViewer key={viewer} {...viewer.props} />
        ) : (
          <DisplayView
            display={illustrated(this.#shown, host.legend)}
            effects={host.effects}
            input={this.#input}
          />
        )}
      </LookContext.Provider>,
      this.#root,
    );
    this.#isFrameDue = false;
  }
}
