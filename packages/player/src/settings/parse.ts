// Reads the text of a settings file: JSON, with comments and trailing commas allowed.
import { clip, type Game, listed } from '@runelog/core';
import { getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { PALETTE_NAMES } from '../colours.ts';
import { type Key, keyNamed } from '../keys.ts';
import { defaultBindings, isBindable } from './keymap.ts';
import {
  ANIMATION_PACES,
  BRIGHTNESS,
  DEFAULT_SETTINGS,
  isWebAddress,
  type KeyChanges,
  MOTIONS,
  RESOLUTIONS,
  type Settings,
  VOLUME,
} from './settings.ts';

export interface Parsed {
  /** All that could be read, and the defaults for the rest. */
  readonly settings: Settings;
  /** The first few things that are wrong, each with its line. */
  readonly problem?: string;
}

const MOST_PROBLEMS = 3;

type Reader = readonly [expected: string, read: (word: string) => unknown];

function oneOf(words: readonly string[]): Reader {
  const read = (word: string): string | undefined =>
    words.find((each) => each === word.toLowerCase().replace(' ', '-').replace('color', 'colour'));
  return [listed(words, 'or'), read];
}

const SWITCH: Reader = [
  'true or false',
  (word) => (/^(true|on|false|off)$/i.test(word) ? /^(true|on)$/i.test(word) : undefined),
];

function percentage({ least, most }: { least: number; most: number }): Reader {
  const read = (word: string): number | undefined => {
    const percent = Number(word.replace(/%$/, '') || Number.NaN);
    return percent >= least && percent <= most ? percent : undefined;
  };
  return [`a number from ${least} to ${most}`, read];
}

const READERS: Readonly<Record<Exclude<keyof Settings, 'keys'>, Reader>> = {
  palette: oneOf(PALETTE_NAMES),
  brightness: percentage(BRIGHTNESS),
  sound: SWITCH,
  animation: oneOf(Object.keys(ANIMATION_PACES)),
  mouse: SWITCH,
  fullScreen: SWITCH,
  resolution: oneOf(RESOLUTIONS),
  soundVolume: percentage(VOLUME),
  musicVolume: percentage(VOLUME),
  motion: oneOf(MOTIONS),
  tracker: [
    'an address that starts with https:// or http://',
    (word) => (word === '' || isWebAddress(word) ? word : undefined),
  ],
};

export function sameName(left: string, right: string): boolean {
  return left.trim().toLowerCase() === right.trim().toLowerCase();
}

export function treeOf(text: string, errors: ParseError[] = []): Node | undefined {
  return parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
}

class SettingsParser {
  readonly problems: string[] = [];
  readonly #text: string;
  readonly #games: readonly Game[];

  constructor(text: string, games: readonly Game[]) {
    this.#text = text;
    this.#games = games;
  }

  parse(): Settings {
    const errors: ParseError[] = [];
    const root = treeOf(this.#text, errors);
    for (const error of errors.slice(0, 1)) {
      this.#complain(error, 'this is not JSON. Look for a missing comma, quote or bracket');
    }
    const members = this.#members(root, 'the file', Object.keys(DEFAULT_SETTINGS));
    const entries = members.map(([name, node]) => [
      name,
      name === 'keys' ? this.#keys(node) : this.#value(name as keyof typeof READERS, node),
    ]);
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(entries) };
  }

  #complain({ offset }: { offset: number }, problem: string): void {
    if (this.problems.length < MOST_PROBLEMS) {
      this.problems.push(`line ${this.#text.slice(0, offset).split('\n').length}: ${problem}`);
    }
  }

  /** An object's members, each by its proper name if `known` lists the names that it may have. */
  #members(node: Node | undefined, path: string, known?: string[]): [string, Node][] {
    if (node && node.type !== 'object') {
      this.#complain(node, `${path} must be an object, in { }`);
      return [];
    }
    const members = new Map<string, Node>();
    for (const property of node?.children ?? []) {
      const [written, value] = [`${property.children?.[0]?.value}`, property.children?.[1]];
      const name = (known ?? [written.trim().toLowerCase()]).find((one) => sameName(one, written));
      if (name === undefined) {
        const names = listed(known ?? [], 'or');
        this.#complain(property, `${path} cannot have "${clip(written, 40)}", only ${names}`);
      } else if (members.has(name)) {
        this.#complain(property, `"${name}" is given twice`);
      } else if (value) {
        members.set(name, value);
      }
    }
    return [...members];
  }

  #value(name: keyof typeof READERS, node: Node): unknown {
    const [expected, read] = READERS[name];
    const value = node.children ? undefined : read(`${node.value}`.trim());
    if (value === undefined) {
      const given = clip(JSON.stringify(getNodeValue(node)), 40);
      this.#complain(node, `"${name}" must be ${expected}, not ${given}`);
    }
    return value ?? DEFAULT_SETTINGS[name];
  }

  #keys(node: Node): Settings['keys'] {
    const byGame = this.#members(node, '"keys"');
    return Object.fromEntries(byGame.map(([id, changes]) => [id, this.#keyChanges(id, changes)]));
  }

  /** A game that is not known here may be someone's own, so its keys are no mistake. */
  #keyChanges(id: string, node: Node): KeyChanges {
    const game = this.#games.find((each) => each.id === id);
    const names = game && defaultBindings(game).map(({ name }) => name);
    const holders = new Map<Key, string>();
    const entries = this.#members(node, `"keys.${id}"`, names).map(([name, list]) => {
      const path = `"keys.${id}.${name}"`;
      const keys = (list.type === 'array' ? (list.children ?? []) : [list]).flatMap((item) => {
        const key = keyNamed(`${item.value}`) ?? '';
        const holder = holders.get(key) ?? name;
        if (!isBindable(key)) {
          this.#complain(item, `${path} cannot have the key "${clip(`${item.value}`, 40)}"`);
        } else if (holder !== name) {
          this.#complain(item, `${path} cannot have "${key}", which is the key of "${holder}"`);
        }
        holders.set(key, holder);
        return isBindable(key) && holder === name ? key : [];
      });
      return [name, keys] as const;
    });
    return Object.fromEntries(entries.filter(([, keys]) => keys.length > 0));
  }
}

export function parseSettings(text: string, games: readonly Game[]): Parsed {
  const parser = new SettingsParser(text, games);
  const settings = parser.parse();
  const { problems } = parser;
  return { settings, problem: problems.length > 0 ? `${problems.join('; ')}.` : undefined };
}
