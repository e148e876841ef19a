import type { Colour, Point } from '@runelog/core';
import type { App, Screen } from '../app.ts';
import {
  type Button,
  buttonFor,
  type Dialog,
  type DialogRow,
  type Display,
  type KeyHelp,
  keyHelp,
  marked,
  type Paragraph,
  paragraph,
  type Size,
  type Spot,
} from '../display.ts';
import {
  clamp,
  cycleOf,
  directionOf,
  isAccept,
  isCancel,
  type Key,
  keyName,
  verticalOf,
  wrapAround,
} from '../keys.ts';

export interface ListItem extends Omit<DialogRow, 'isAdjustable'> {
  readonly cells?: readonly Point[];
  /** Keys that act on it while it is selected. */
  readonly shortcuts?: readonly Button[];
  choose?(): void | Promise<void>;
  /** Takes the next value, or the one before. */
  adjust?(step: number): void;
  /** Is offered each key first, and returns whether it took it. */
  type?(key: Key): boolean;
}

export interface List {
  readonly title: string;
  readonly text?: readonly Paragraph[];
  readonly items: readonly ListItem[];
  readonly style?: Dialog['style'];
  readonly colour?: Colour;
  /** What it stands on, in place of the screens below. */
  readonly backdrop?: Omit<Display, 'keys'>;
  /** Each takes its key before the rows do. */
  readonly buttons?: readonly Button[];
  readonly keys?: readonly KeyHelp[];
  onCancel?(): void;
  /** Esc does nothing in the list that all others lead back to. */
  readonly isRoot?: boolean;
}

/** A full list leaves at least these rows of the screen to its border and the bars. */
const CHROME_ROWS = 4;
const LEAP_ROWS = 10;

function keysFor(item: ListItem | undefined): KeyHelp[] {
  const own = (item?.shortcuts ?? []).map(({ key = '', label }) => ({ key: keyName(key), label }));
  const moving = own.length > 0 ? [] : keyHelp(['Up/Down', 'select']);
  return [...moving, ...keyHelp(['Enter', 'choose'], ['Esc', 'close']), ...own];
}

/** Rows to choose from or change, by key or mouse. `build` gives them as they are now. */
export class ListScreen implements Screen {
  selected = 0;
  /** What the last choice led to, shown until the selection moves. */
  news: readonly Paragraph[] = [];
  /** No more rows than this are in sight. */
  pageRows = 20;
  readonly #app: App;
  readonly #build: (screen: ListScreen) => List;

  constructor(app: App, build: (screen: ListScreen) => List) {
    this.#app = app;
    this.#build = build;
  }

  get #list(): List {
    const list = this.#build(this);
    this.selected = clamp(this.selected, 0, list.items.length - 1);
    return list;
  }

  display(below: Display, size: Size): Display {
    const { title, colour, items, backdrop, buttons, keys, text = [], style = 'menu' } = this.#list;
    const { selected, news } = this;
    const item = items[selected];
    const hasDetails = items.some(({ detail }) => detail);
    const details = hasDetails ? [paragraph(item?.detail ?? '', 'sand')] : [];
    const footer = news.length > 0 ? news : details;
    const rows = items.map((each) => (each.adjust ? { ...each, isAdjustable: true } : each));
    this.pageRows = Math.max(1, size.rows - CHROME_ROWS);
    return {
      ...(backdrop ?? below),
      messages: [],
      marks: item?.cells ? marked(item.cells, 'path') : below.marks,
      dialog: { title, colour, style, text, rows, selected, footer },
      buttons,
      keys: keys ?? keysFor(item),
    };
  }

  press(key: Key): void | Promise<void> {
    const { items, buttons, isRoot, onCancel } = this.#list;
    const item = items[this.selected];
    if (item?.type?.(key)) {
      return;
    }
    const button = buttonFor(buttons, key) ?? buttonFor(item?.shortcuts, key);
    const index = isAccept(key) ? this.selected : items.findIndex((each) => each.key === key);
    if (button) {
      return button.act();
    }
    if (index >= 0) {
      return this.#choose(items, index, 1);
    }
    if (isCancel(key) && !isRoot) {
      this.#app.close(this);
      onCancel?.();
    } else {
      this.#steer(items, key);
    }
  }

  click(spot: Spot): void | Promise<void> {
    const { items, backdrop } = this.#list;
    if (spot.kind === 'row') {
      return this.#choose(items, spot.index, spot.side);
    }
    if (spot.kind !== 'dialog' && !backdrop) {
      this.#app.close(this);
    }
  }

  /** A field that is being typed in keeps the selection while the mouse drifts. */
  hover(spot: Spot): void {
    if (spot.kind === 'row' && !this.#list.items[this.selected]?.type) {
      this.#select(spot.index);
    }
  }

  #choose(items: readonly ListItem[], index: number, side: number): void | Promise<void> {
    this.#select(index);
    items[index]?.adjust?.(side);
    return items[index]?.choose?.();
  }

  #select(index: number): void {
    this.news = index === this.selected ? this.news : [];
    this.selected = index;
  }

  #steer(items: readonly ListItem[], key: Key): void {
    const leaps: Record<Key, number> = {
      pageup: -LEAP_ROWS,
      pagedown: LEAP_ROWS,
      home: -items.length,
      end: items.length,
      wheelup: -1,
      wheeldown: 1,
    };
    const [leap, move, direction] = [leaps[key], verticalOf(key) + cycleOf(key), directionOf(key)];
    if (leap) {
      this.#select(clamp(this.selected + leap, 0, items.length - 1));
    } else if (move !== 0) {
      this.#select(wrapAround(this.selected + move, items.length));
    } else if (items.some((item) => item.key === key.toUpperCase())) {
      this.news = [paragraph(`That takes a capital ${key.toUpperCase()}.`, 'sand')];
    } else if (direction?.y === 0 && direction.x !== 0) {
      this.news = [];
      items[this.selected]?.adjust?.(direction.x);
    }
  }
}
