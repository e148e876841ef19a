import { clockRuns } from '@runelog/core';
import { type KeyHelp, keyHelp } from '../display.ts';
import type { Session } from '../session.ts';
import type { Keymap } from '../settings/keymap.ts';

/** The keys that are worth showing during play, the most needed first. */
export function keyBar(session: Session, keymap: Keymap, canCarryOn: boolean): KeyHelp[] {
  const { game, controls, state, selection, isOver } = session;
  const entry = (name: string, label: string | undefined): KeyHelp[] =>
    label ? keyHelp([keymap.shown(name), label]) : [];
  if (isOver) {
    return [...keyHelp(['Enter', 'menu']), ...entry('past-messages', 'past messages')];
  }
  const held = clockRuns(game, state) ? Object.entries(controls.held ?? {}) : [];
  return [
    ...entry('show-help', 'help'),
    ...entry('pause-menu', game.clock && !controls.held ? 'menu' : 'pause'),
    ...entry('carry-on', canCarryOn ? 'carry on' : undefined),
    ...held.flatMap(([name, button]) => entry(name, button.caption?.(state))),
    ...Object.entries(controls.actions).flatMap(([name, action]) =>
      entry(name, action.caption?.(state, selection)),
    ),
  ];
}
