import { type Game, titleOf } from '@runelog/core';
import type { Screen } from '../app.ts';
import { keyHelp, paragraph } from '../display.ts';
import { type Key, keyName } from '../keys.ts';
import { bannerDialog } from '../screens/banner.ts';
import { type ListItem, ListScreen } from '../screens/list.ts';
import { ask } from '../screens/menu.ts';
import { type Binding, isBindable } from '../settings/keymap.ts';
import { keepingLine } from './keeping-line.ts';
import type { Lobby } from './lobby.ts';

const LOOK = { style: 'banner', backdrop: {} } as const;

/** Binds the key, after asking if another action has it. */
function rebind({ app, host }: Lobby, game: Game, binding: Binding, key: Key): void {
  const keymap = host.settings.keymap(game);
  const changes = keymap.rebinding(binding.name, key);
  const holder = keymap.bindings.find(({ name }) => name !== binding.name && name in changes);
  const apply = (): void => host.settings.rebind(game, changes);
  if (!holder) {
    apply();
    return;
  }
  const keys = changes[holder.name]?.map(keyName).join(' or ') || 'no key';
  const question = `${keyName(key)} is the key for "${holder.label}". Swap them, so that it has ${keys}?`;
  ask(app, question, apply, LOOK);
}

function awaitKey(lobby: Lobby, game: Game, binding: Binding): void {
  const { app } = lobby;
  const text = [`Press the new key for "${binding.label}".`];
  const screen: Screen = {
    display: () => ({
      dialog: bannerDialog({ title: 'A new key', colour: 'yellow', text }),
      keys: keyHelp(['Esc', 'cancel']),
    }),
    press(key) {
      if (key === 'escape' || isBindable(key)) {
        app.close(screen);
      }
      if (isBindable(key)) {
        rebind(lobby, game, binding, key);
      }
    },
    click: () => app.close(screen),
  };
  app.open(screen);
}

export function openKeys(lobby: Lobby, game: Game): void {
  const { app, host } = lobby;
  const itemOf = (binding: Binding): ListItem => ({
    label: binding.label,
    value: binding.keys.map(keyName).join('  ') || 'no key',
    colour: binding.keys.length > 0 ? 'text' : 'red',
    choose: () => awaitKey(lobby, game, binding),
  });
  const reset = (): void =>
    ask(app, `Put back every key of ${titleOf(game)}?`, () => host.settings.rebind(game), LOOK);
  const screen = new ListScreen(app, () => ({
    title: `Keys for ${titleOf(game)}`,
    style: 'sheet',
    backdrop: {},
    text: [
      keepingLine(host.settings),
      paragraph('A new key takes the place of the first. Esc cannot be changed.'),
    ],
    items: host.settings.keymap(game).bindings.map(itemOf),
    buttons: [
      { key: 'R', label: 'Reset all', act: reset },
      { key: 'escape', label: 'Back', act: () => app.close(screen) },
    ],
    keys: keyHelp(['Up/Down', 'select'], ['Enter', 'change']),
  }));
  app.open(screen);
}
