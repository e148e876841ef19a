import type { App } from '../app.ts';
import { paragraph } from '../display.ts';
import { type List, type ListItem, ListScreen } from './list.ts';

/** Leaves out j and k, which move, and q, which cancels. */
const LETTERS = [...'abcdefghilmnoprstuvwxyz'];

/** A list whose rows each have a key, and which closes before a choice is carried out. */
export function openMenu(app: App, menu: List): ListScreen {
  const taken = new Set(
    menu.items.flatMap((item) => [item, ...(item.shortcuts ?? [])]).map(({ key }) => key),
  );
  const free = LETTERS.filter((letter) => !taken.has(letter));
  const closing = (act: ListItem['choose']) => (): void | Promise<void> => {
    app.close(screen);
    return act?.();
  };
  const items = menu.items.map(
    (item): ListItem => ({
      ...item,
      key: item.key ?? free.shift(),
      choose: closing(item.choose),
      shortcuts: item.shortcuts?.map((shortcut) => ({ ...shortcut, act: closing(shortcut.act) })),
    }),
  );
  const screen = new ListScreen(app, () => ({ ...menu, items }));
  app.open(screen);
  return screen;
}

/**
 * Yes takes a capital Y or a moved selection: a small y is also a move, and may be held down. After a
 * menu no key is, so there a small y will do, and No or Esc goes back by `onCancel`.
 */
export function ask(
  app: App,
  question: string,
  onYes: () => void | Promise<void>,
  look: Pick<List, 'style' | 'backdrop' | 'onCancel'> = {},
): void {
  const items = [
    { key: 'n', label: 'No', choose: look.onCancel },
    { key: look.onCancel ? 'y' : 'Y', label: 'Yes', choose: onYes },
  ];
  const text = [paragraph(question, 'white')];
  openMenu(app, { title: 'Are you sure?', colour: 'orange', text, items, ...look });
}
