// The settings that shape the window.
import type { Settings, SettingsStore } from '@runelog/player';
import { applyLook, lookOf, type PageLook } from '../look.ts';

/** Keeps the page as the settings say, and the settings true when the player leaves the full screen. */
export class PageWindow {
  look: PageLook;
  /** It is kept, since asking the browser may force a layout. */
  width = innerWidth;
  readonly #store: SettingsStore;
  #applied: Settings | undefined;

  constructor(store: SettingsStore, onChange: () => void) {
    this.#store = store;
    this.look = lookOf(store.current);
    addEventListener('resize', () => {
      this.width = innerWidth;
      onChange();
    });
    document.addEventListener('fullscreenchange', () => {
      store.set('fullScreen', document.fullscreenElement !== null);
      onChange();
    });
  }

  /** A browser grants the full screen only just after a key or a click, so it is asked each time. */
  update(): void {
    const settings = this.#store.current;
    const isFull = document.fullscreenElement !== null;
    if (settings.fullScreen && !isFull && navigator.userActivation.isActive) {
      document.documentElement
        .requestFullscreen()
        .catch(() => this.#store.set('fullScreen', false));
    } else if (!settings.fullScreen && isFull && this.#applied?.fullScreen) {
      document.exitFullscreen();
    }
    if (settings !== this.#applied || devicePixelRatio !== this.look.pixelRatio) {
      const [width, height] = settings.resolution.split('x').map((size) => `${size}px`);
      Object.assign(document.body.style, {
        maxWidth: height ? width : '',
        maxHeight: height ?? '',
      });
      this.look = lookOf(settings);
      applyLook(this.look);
      this.#applied = settings;
    }
  }
}
