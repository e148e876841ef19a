import type { App, Screen } from '../app.ts';
import { type Display, keyHelp, type Page, type Paragraph, type Size } from '../display.ts';
import { clamp, isAccept, isCancel, type Key, verticalOf } from '../keys.ts';
import { wrapAll } from '../text-layout.ts';

/** The rows of the title and the key bar, and the columns of the margins. */
const CHROME = 2;
const WHEEL_ROWS = 3;

/** Text to read and scroll. */
export class PageScreen implements Screen {
  readonly #app: App;
  readonly #title: string;
  readonly #opensAt: Page['opensAt'];
  #paragraphs: readonly Paragraph[];
  #wrapped = { columns: 0, lines: [] as Paragraph[] };
  #top: number;
  #rows = 1;

  constructor(app: App, title: string, paragraphs: readonly Paragraph[], from: Page['opensAt']) {
    this.#app = app;
    this.#title = title;
    this.#paragraphs = paragraphs;
    this.#opensAt = from;
    this.#top = from === 'top' ? 0 : Infinity;
  }

  show(paragraphs: readonly Paragraph[]): void {
    this.#paragraphs = paragraphs;
    this.#wrapped = { columns: 0, lines: [] };
  }

  display(_below: Display, { columns, rows }: Size): Display {
    if (this.#wrapped.columns !== columns) {
      this.#wrapped = { columns, lines: wrapAll(this.#paragraphs, columns - CHROME) };
    }
    const { lines } = this.#wrapped;
    this.#rows = rows - CHROME;
    this.#top = clamp(this.#top, 0, lines.length - this.#rows);
    const end = Math.min(this.#top + this.#rows, lines.length);
    const extent = lines.length > this.#rows ? ` (${this.#top + 1}-${end} of ${lines.length})` : '';
    return {
      page: {
        title: this.#title + extent,
        lines: lines.slice(this.#top, end),
        opensAt: this.#opensAt,
      },
      keys: keyHelp(['Up/Down', 'scroll'], ['Space', 'next page'], ['Esc', 'close']),
    };
  }

  press(key: Key): void {
    const jumps: Record<Key, number> = {
      wheelup: -WHEEL_ROWS,
      wheeldown: WHEEL_ROWS,
      space: this.#rows,
      pagedown: this.#rows,
      pageup: -this.#rows,
      home: -this.#wrapped.lines.length,
      end: this.#wrapped.lines.length,
    };
    const move = jumps[key] ?? verticalOf(key);
    if (move !== 0) {
      this.#top += move;
    } else if (isCancel(key) || isAccept(key) || key === '?') {
      this.#app.close(this);
    }
  }
}
