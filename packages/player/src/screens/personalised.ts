import type { Game, Label, PanelRow, Scene } from '@runelog/core';
import { sceneOf } from '../defaults.ts';
import { Keymap } from '../settings/keymap.ts';

/** Puts each action's key in the place of its `{name}`. */
export function withKeys(
  text: string,
  keymap: Keymap,
  dress = (key: string) => `[${key}]`,
): string {
  return text.replace(/\{([\w-]+)\}/g, (_, name) => dress(keymap.shown(name)));
}

/** The scene with what only the player knows put into it: their keys, and the save's name. */
export function personalised(scene: Scene, keymap: Keymap, name?: string): Scene {
  const withKey = (row: PanelRow): PanelRow =>
    row.action ? { ...row, label: `${keymap.shown(row.action)} ${row.label}` } : row;
  const panels = scene.panels.map((panel) => ({
    ...panel,
    title: (panel.isNamed && name) || panel.title,
    rows: panel.rows.map(withKey),
  }));
  const keyed = (text: string): string => withKeys(text, keymap, (key) => key);
  const labels = scene.board?.labels?.map(
    (label): Label => ({
      ...label,
      label: keyed(label.label),
      value: label.value && keyed(label.value),
    }),
  );
  return { ...scene, panels, board: scene.board && { ...scene.board, labels } };
}

const usualKeymaps = new WeakMap<Game, Keymap>();

/** The scene of a run that is watched and not played. Its labels name the game's usual keys. */
export function watchedScene(game: Game, state: unknown): Scene {
  const scene = sceneOf(game, state);
  const keymap = usualKeymaps.get(game) ?? new Keymap(game);
  usualKeymaps.set(game, keymap);
  return { ...personalised(scene, keymap), panels: scene.panels };
}
