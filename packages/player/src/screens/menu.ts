import type { Colour, Point } from '@runelog/core';
import type { App, Screen } from '../app.ts';
import {
  type Dialog,
  type DialogRow,
  type Display,
  keyHelp,
  marked,
  type Paragraph,
  paragraph,
} from '../display.ts';
import { cycleOf, isAccept, isCancel, type Key, verticalOf, wrapAround } from '../keys.ts';

export interface MenuItem extends DialogRow {
  readonly detail?: string;
  readonly cells?: readonly Point[];
  /** Runs after the menu has closed. */
  choose(): void | Promise<void>;
}

export interface MenuModel {
  readonly title: string;
  readonly text?: readonly Paragraph[];
  readonly items: readonly MenuItem[];
  readonly style?: Dialog['style'];
  readonly colour?: Colour;
  readonly selected?: number;
  /** What the last choice led to, shown until the selection moves. */
  readonly news?: readonly Paragraph[];
}

/** Leaves out j and k, which move, and q, which cancels. */
const LETTERS = [...'abcdefghilmnoprstuvwxyz'];

function withKeys(items: readonly MenuItem[]): MenuItem[] {
  const free = LETTERS.filter((letter) => !items.some(({ key }) => key === letter));
  return items.map((item) => ({ ...item, key: item.key ?? free.shift() }));
}

export class MenuScreen implements Screen {
  readonly #app: App;
  readonly #model: MenuModel;
  readonly #items: MenuItem[];
  #selected: number;
  #news: readonly Paragraph[];

  constructor(app: App, model: MenuModel) {
    this.#app = app;
    this.#model = model;
    this.#items = withKeys(model.items);
    this.#selected = Math.min(model.selected ?? 0, model.items.length - 1);
    this.#news = model.news ?? [];
  }

  display(below: Display): Display {
    const { title, colour, text = [], style = 'menu' } = this.#model;
    const item = this.#items[this.#selected];
    const details = this.#items.some(({ detail }) => detail)
      ? [paragraph(item?.detail ?? '', 'sand')]
      : [];
    const footer = this.#news.length > 0 ? this.#news : details;
    return {
      ...below,
      messages: [],
      marks: item?.cells ? marked(item.cells, 'path') : below.marks,
      dialog: { title, colour, style, text, rows: this.#items, selected: this.#selected, footer },
      keys: keyHelp(['Up/Down', 'select'], ['Enter', 'choose'], ['Esc', 'close']),
    };
  }

  press(key: Key): void | Promise<void> {
    const chosen = isAccept(key)
      ? this.#items[this.#selected]
      : this.#items.find((item) => item.key === key);
    const move = verticalOf(key) + cycleOf(key);
    if (chosen || isCancel(key)) {
      this.#app.close(this);
    } else if (move !== 0) {
      this.#selected = wrapAround(this.#selected + move, this.#items.length);
      this.#news = [];
    } else if (this.#items.some((item) => item.key === key.toUpperCase())) {
      this.#news = [paragraph(`That takes a capital ${key.toUpperCase()}.`, 'sand')];
    }
    return chosen?.choose();
  }
}

/** Yes takes a capital Y or a moved selection: a small y is also a move, and may be held down. */
export function ask(app: App, question: string, onYes: () => void): void {
  const items = [
    { key: 'n', label: 'No', choose: () => {} },
    { key: 'Y', label: 'Yes', choose: onYes },
  ];
  const text = [paragraph(question, 'white')];
  app.open(new MenuScreen(app, { title: 'Are you sure?', colour: 'orange', text, items }));
}
