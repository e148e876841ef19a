import { type Game, nextOf, type OptionChoice, printable, titleOf } from '@runelog/core';
import { keyHelp, paragraph } from '../display.ts';
import { typedInto } from '../keys.ts';
import { type ListItem, ListScreen } from '../screens/list.ts';
import type { Lobby } from './lobby.ts';
import { lockedValues } from './unlocking.ts';

/** Short enough for a file name on any system, at four bytes a character. */
export const MOST_NAME_CHARACTERS = 40;

type Field = 'name' | 'seed';

const FIELDS: Readonly<Record<Field, { label: string; blank: string; detail: string }>> = {
  name: {
    label: 'Name',
    blank: '(type one)',
    detail: 'In any script. It names the save, and is in no log or bug report.',
  },
  seed: {
    label: 'Seed',
    blank: '(random)',
    detail: 'Any text. The same seed and the same moves give the same game.',
  },
};

/** Asks for a name, the game's options and a seed, and starts the run. */
export async function openNewRun(lobby: Lobby, game: Game, name = ''): Promise<void> {
  const { app, host } = lobby;
  const locked = await lockedValues(host, game);
  const choices = Object.entries(game.choices ?? {});
  const typed: Record<Field, string> = { name, seed: '' };
  // It starts on the furthest value that has been unlocked.
  const options = Object.fromEntries(
    choices.map(([name, { values }]) => {
      const furthest = values.findLast((each) => each.needs && !locked.has(each)) ?? values[0];
      return [name, furthest?.value ?? ''];
    }),
  );

  function textItem(field: Field, isSelected: boolean): ListItem {
    const { label, blank, detail } = FIELDS[field];
    const text = typed[field];
    return {
      label,
      detail,
      field: { text, blank },
      value: text === '' ? `${blank} ${isSelected ? '_' : ' '}` : text + (isSelected ? '_' : ' '),
      type(key) {
        const next = typedInto(text, key, MOST_NAME_CHARACTERS);
        typed[field] = next !== undefined && printable(next) === next ? next : text;
        return next !== undefined;
      },
    };
  }

  function obstacleTo(name: string): string | undefined {
    const { values = [] } = game.choices?.[name] ?? {};
    const chosen = values.find(({ value }) => value === options[name]);
    const needed = values.find(({ value }) => value === chosen?.needs);
    return chosen && locked.has(chosen)
      ? `Win ${needed?.label} to unlock ${chosen.label}.`
      : undefined;
  }

  function choiceItem([name, { label, values }]: [string, OptionChoice]): ListItem {
    const chosen = values.find(({ value }) => value === options[name]) ?? values[0];
    const obstacle = obstacleTo(name);
    return {
      label,
      value: `${chosen?.label}${obstacle ? ' (locked)' : ''}`,
      detail: obstacle ?? chosen?.detail,
      adjust(step) {
        options[name] = nextOf(values, chosen, step)?.value ?? '';
      },
    };
  }

  async function start(): Promise<void> {
    const obstacle = Object.keys(options).map(obstacleTo).find(Boolean);
    if (obstacle) {
      screen.news = [paragraph(obstacle, 'orange')];
      return;
    }
    const [name, seed] = [typed.name.trim(), typed.seed.trim() || undefined];
    lobby.play(await host.newRun(game, { name, seed, options }));
  }

  const screen = new ListScreen(app, ({ selected }) => ({
    title: `New game of ${titleOf(game)}`,
    style: 'banner',
    backdrop: {},
    items: [
      textItem('name', selected === 0),
      ...choices.map(choiceItem),
      textItem('seed', selected === choices.length + 1),
    ],
    buttons: [
      { key: 'enter', label: 'Start', act: start },
      { key: 'escape', label: 'Back', act: () => app.close(screen) },
    ],
    keys: keyHelp(['Up/Down', 'select'], ['Left/Right', 'change']),
  }));
  app.open(screen);
}
