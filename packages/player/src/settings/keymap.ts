import type { Game, HeldButton, Point } from '@runelog/core';
import { controlsOf } from '../defaults.ts';
import { directionOf, type Key, keyName, keyNamed, PAD, padDirection } from '../keys.ts';
import type { KeyChanges } from './settings.ts';

export interface Binding {
  readonly name: string;
  readonly label: string;
  /** The first is the one shown. */
  readonly keys: readonly Key[];
}

const PAD_NAMES = 'northwest north northeast west nowhere east southwest south southeast'.split(
  ' ',
);

/** In the order of the number pad, from its top left. */
export const MOVES: readonly Binding[] = PAD_NAMES.map((way, index) => ({
  name: `move-${way}`,
  label: way === 'nowhere' ? 'Stay in place' : `Move ${way}`,
  keys: PAD[index] ?? [],
}));

/** The keys that every game has. A game's own action takes a key before these do. */
export const COMMON_BINDINGS = [
  { name: 'carry-on', label: 'Carry on after a stop', keys: ['c'] },
  { name: 'all-actions', label: 'A menu of all these', keys: ['f2'] },
  { name: 'past-messages', label: 'Past messages', keys: ['p', 'ctrl+p'] },
  { name: 'type-command', label: 'Type a command', keys: [':'] },
  { name: 'leave-note', label: 'Leave a note in the log', keys: ['N'] },
  { name: 'report-bug', label: 'Report a bug', keys: ['!'] },
  { name: 'show-help', label: 'Help', keys: ['?', 'f1'] },
  { name: 'pause-menu', label: 'Pause: settings, save, exit', keys: ['q'] },
] as const satisfies readonly Binding[];

/** And those of a game in real time, unless it is played by holding buttons. */
const CLOCK_BINDINGS = [
  { name: 'start-stop', label: 'Start or stop the clock', keys: ['space'] },
  { name: 'fast-forward', label: 'Fast-forward', keys: ['f'] },
] as const satisfies readonly Binding[];

export type CommonName = (typeof COMMON_BINDINGS | typeof CLOCK_BINDINGS)[number]['name'];

/** Esc always leads out, and the others are the terminal's. */
const RESERVED_KEYS: readonly Key[] = ['escape', 'ctrl+c', 'ctrl+z', 'ctrl+l'];

export function isBindable(key: Key): boolean {
  return keyNamed(key) === key && !RESERVED_KEYS.includes(key);
}

export function defaultBindings(game: Game): Binding[] {
  const { actions, held, direction } = controlsOf(game);
  const own = Object.entries({ ...held, ...actions });
  return [
    ...own.map(([name, { label, keys }]) => ({ name, label, keys })),
    ...(direction && !held ? MOVES : []),
    ...(game.clock && !held ? CLOCK_BINDINGS : []),
    ...COMMON_BINDINGS.filter(({ name }) => !held || name !== 'carry-on'),
  ];
}

/** What each key does in one game. A key that the player chose takes priority over a default. */
export class Keymap {
  readonly bindings: readonly Binding[];
  readonly #isChanged: boolean;
  readonly #held: Readonly<Record<string, HeldButton>>;
  readonly #names = new Map<Key, string>();

  constructor(game: Game, changes: KeyChanges = {}) {
    const wanted = defaultBindings(game).map((binding) => {
      const chosen = Object.hasOwn(changes, binding.name) && changes[binding.name];
      // A game may give Esc to an action, and rebinding the action does not take that away.
      const fixed = binding.keys.filter((key) => !isBindable(key));
      return {
        ...binding,
        keys: chosen ? [...chosen, ...fixed] : binding.keys,
        isChanged: !!chosen,
      };
    });
    for (const { name, keys } of [...wanted.filter(({ isChanged }) => isChanged), ...wanted]) {
      for (const key of keys) {
        this.#names.set(key, this.#names.get(key) ?? name);
      }
    }
    this.#held = controlsOf(game).held ?? {};
    this.#isChanged = wanted.some(({ isChanged }) => isChanged);
    this.bindings = wanted.map(({ name, label, keys }) => ({
      name,
      label,
      keys: keys.filter((key) => this.#names.get(key) === name),
    }));
  }

  /** A sentence for each action that has lost all its keys to others. */
  get conflicts(): string[] {
    return this.bindings
      .filter(({ keys }) => keys.length === 0 && this.#isChanged)
      .map(({ label }) => `"${label}" has no key left. Give it one under Settings, Keys.`);
  }

  nameOf(key: Key): string | undefined {
    return this.#names.get(key);
  }

  keysOf(name: string): readonly Key[] {
    return this.bindings.find((binding) => binding.name === name)?.keys ?? [];
  }

  /** The action's first key, as the screen shows it. */
  shown(name: string): string {
    return keyName(this.keysOf(name)[0] ?? 'none');
  }

  /** The button that a key holds. Caps Lock or Shift does not stop a letter from holding it. */
  heldBy(key: Key): string | undefined {
    const name = this.nameOf(key) ?? this.nameOf(key.toLowerCase().replace('shift+', ''));
    return name && Object.hasOwn(this.#held, name) ? name : undefined;
  }

  directionOf(key: Key): Point | undefined {
    const move = MOVES.findIndex(({ name }) => name === this.nameOf(key));
    return padDirection(move) ?? this.#held[this.heldBy(key) ?? '']?.steers;
  }

  /** The keys that a gamepad's buttons stand for during play. Diagonals go by the number pad's keys. */
  padKeys(isHolding: boolean): Record<string, Key | undefined> {
    const held = Object.entries(isHolding ? this.#held : {}).map(([name, { pad }]) => [pad, name]);
    const moves = MOVES.map(({ name }, index) => [PAD[index]?.at(-1), name]);
    const common = [
      ['y', 'all-actions'],
      ['start', 'pause-menu'],
      ['select', 'show-help'],
      ['x', 'start-stop'],
    ];
    const keys = [...moves, ...common, ...held].map(([pad, name]) => [
      pad,
      this.keysOf(`${name}`)[0],
    ]);
    return Object.fromEntries(keys.filter(([pad, key]) => pad && key));
  }

  /** For a cursor: the player's own keys for moving, and then the usual ones. */
  steering(key: Key): Point | undefined {
    return this.directionOf(key) ?? directionOf(key);
  }

  /** The changes that make `key` an action's first. Whatever had that key gets the old first one. */
  rebinding(name: string, key: Key): KeyChanges {
    const [old, ...others] = this.keysOf(name).filter(isBindable);
    const holder = this.nameOf(key);
    if (holder === name) {
      return {
        [name]: [key, ...this.keysOf(name).filter((own) => own !== key && isBindable(own))],
      };
    }
    const swapped = this.keysOf(holder ?? '')
      .filter(isBindable)
      .flatMap((held) => (held === key ? (old ?? []) : held));
    return { [name]: [key, ...others], ...(holder && { [holder]: swapped }) };
  }
}
