import type { App } from '../app.ts';
import { type Key, keyName } from '../keys.ts';
import type { Session } from '../session.ts';
import { type Keymap, MOVES } from '../settings/keymap.ts';
import { openMenu } from './menu.ts';

/** All that a key does, for a gamepad, which has too few buttons, or for a player who forgets. */
export function openActionMenu(
  app: App,
  { controls }: Session,
  keymap: Keymap,
  press: (key: Key) => void | Promise<void>,
): void {
  const left = [
    'all-actions',
    ...Object.keys(controls.held ?? {}),
    ...MOVES.map(({ name }) => name),
  ];
  const items = keymap.bindings.flatMap(({ name, label, keys: [key] }) =>
    key && !left.includes(name)
      ? [{ key: '', label, value: keyName(key), choose: () => press(key) }]
      : [],
  );
  openMenu(app, { title: 'Actions', items });
}
