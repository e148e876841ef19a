import type { PanelRow, Scene } from '@runelog/core';
import type { Keymap } from '../settings/keymap.ts';

/** The scene with what only the player knows put into its panels: their keys, and the save's name. */
export function personalised(scene: Scene, keymap: Keymap, name: string | undefined): Scene {
  const withKey = (row: PanelRow): PanelRow =>
    row.action ? { ...row, label: `${keymap.shown(row.action)} ${row.label}` } : row;
  const panels = scene.panels.map((panel) => ({
    ...panel,
    title: (panel.isNamed && name) || panel.title,
    rows: panel.rows.map(withKey),
  }));
  return { ...scene, panels };
}
