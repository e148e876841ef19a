import { type Game, messageOf, RunelogError } from '@runelog/core';
import { applyEdits, modify } from 'jsonc-parser';
import { Keymap } from './keymap.ts';
import { parseSettings, sameName, treeOf } from './parse.ts';
import { ANIMATION_PACES, DEFAULT_SETTINGS, type KeyChanges, type Settings } from './settings.ts';

/** Wherever a platform keeps the settings' text. It is empty if there is none yet. */
export interface SettingsFile {
  readonly name: string;
  read(): string;
  write(text: string): void;
}

/** Edits the text in place, so that the player's comments, order and spelling are kept. */
function withValue(text: string, path: readonly string[], value: unknown): string {
  let node = treeOf(text);
  const spelled = path.map((name) => {
    const property = node?.children?.find(({ children }) => sameName(children?.[0]?.value, name));
    node = property?.children?.[1];
    return property?.children?.[0]?.value ?? name;
  });
  if (value === undefined && !node) {
    return text;
  }
  const formattingOptions = { insertSpaces: true, tabSize: 2, insertFinalNewline: true };
  return applyEdits(text, modify(text, spelled, value, { formattingOptions }));
}

/** The player's settings. A file with anything wrong in it is never written. */
export class SettingsStore {
  current: Settings = DEFAULT_SETTINGS;
  /** Why changes are not being kept. */
  problem: string | undefined;
  readonly place: string;
  readonly #file: SettingsFile;
  readonly #games: readonly Game[];
  readonly #keymaps = new Map<Game, Keymap>();

  constructor(file: SettingsFile, games: readonly Game[]) {
    this.place = file.name;
    this.#file = file;
    this.#games = games;
    this.#attempt(() => {
      const { settings, problem } = parseSettings(file.read(), games);
      this.current = settings;
      return problem;
    });
  }

  /** How long an animation lasts that takes `ms` at the normal speed. */
  paced(ms: number): number {
    return ms * ANIMATION_PACES[this.current.animation];
  }

  keymap(game: Game): Keymap {
    const keymap = this.#keymaps.get(game) ?? new Keymap(game, this.current.keys[game.id]);
    this.#keymaps.set(game, keymap);
    return keymap;
  }

  set<Name extends Exclude<keyof Settings, 'keys'>>(name: Name, value: Settings[Name]): void {
    this.#change({ ...this.current, [name]: value }, [name], value);
  }

  /** Adds to a game's rebound keys or, given no changes, puts them all back. */
  rebind({ id }: Game, changes?: KeyChanges): void {
    const own = changes && { ...this.current.keys[id], ...changes };
    const keys = { ...this.current.keys, [id]: own ?? {} };
    this.#change({ ...this.current, keys }, ['keys', id], own);
  }

  /** The file is read again first: it may have been edited, or broken, since the start. */
  #change(settings: Settings, path: string[], value: unknown): void {
    this.current = settings;
    this.#keymaps.clear();
    this.#attempt(() => {
      const text = this.#file.read();
      const { problem } = parseSettings(text, this.#games);
      if (!problem) {
        this.#file.write(withValue(text, path, value));
      }
      return problem;
    });
  }

  #attempt(work: () => string | undefined): void {
    try {
      const problem = work();
      this.problem = problem && `${this.place}, ${problem}`;
    } catch (error) {
      this.problem =
        error instanceof RunelogError ? error.message : `${this.place}: ${messageOf(error)}.`;
    }
  }
}
