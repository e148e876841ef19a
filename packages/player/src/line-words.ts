// What line mode says.
import { type Choice, formatCommand, listed, usageLines } from '@runelog/core';
import { describe, rowInWords, tableInWords } from './defaults.ts';
import { HELD_TICKS, LONGEST_QUIET_SECONDS } from './line-time.ts';
import type { Session } from './session.ts';

const OWN_WORDS = [
  'status: say again where you stand',
  'look: describe everything around you',
  'legal: list the commands that would be accepted now',
  'note TEXT: leave a note in the log',
  'quit: leave; every turn is saved',
];

const WAIT_HELP = `wait, or wait SECONDS: let time pass, until something happens (${LONGEST_QUIET_SECONDS} s at most) or for that long`;
const HOLD_HELP = `hold BUTTONS, or hold BUTTONS TICKS: keep them down for ${HELD_TICKS} ticks, or for that many`;
const DIRECTION_HELP = 'A direction alone, such as east or ne: as the arrow key';
const MOST_EXAMPLES = 6;

export function helpLines({ game, controls }: Session): string[] {
  const shortcuts = Object.entries(controls.actions)
    .filter(([name]) => name !== 'look' && game.commands[name]?.length !== 0)
    .map(([name, { label }]) => `${name}: ${label}`);
  return [
    // Where the screen shows an action's key, here its name is typed.
    ...(controls.guide ?? []).map((text) => text.replace(/\{([\w-]+)\}/g, '"$1"')),
    'Commands:',
    ...usageLines(game.commands),
    'Also:',
    ...(controls.direction && !controls.held ? [DIRECTION_HELP] : []),
    ...(game.clock ? [WAIT_HELP] : []),
    ...(controls.held ? [HOLD_HELP] : []),
    ...shortcuts,
    ...OWN_WORDS,
  ];
}

/** For a verb that takes numbers, typed with the wrong words: what it would take just now. */
export function adviceOn({ game, state }: Session, text: string): string | undefined {
  const [verb] = text.split(/\s+/);
  const fitting = game.legal(state).filter(([other]) => other === verb);
  const hasNumbers = fitting.flat().some((value) => typeof value === 'number');
  const examples = fitting.slice(0, MOST_EXAMPLES).map((command) => `"${formatCommand(command)}"`);
  return hasNumbers
    ? `That is not a command. Try ${listed(examples, 'or')}, or "look".`
    : undefined;
}

export function choiceInWords(choice: Choice): string {
  const name = `${rowInWords(choice).replace(/\.+$/, '')}.`;
  return [name, choice.detail, tableInWords(choice.table)].filter(Boolean).join(' ');
}

/** Where the player stands, or how the game ended. */
export function situation(session: Session, detail: 'brief' | 'full'): string[] {
  const ending = session.isOver ? session.scene.ending : undefined;
  return ending
    ? [`${ending.title}.`, ...ending.text, ...(ending.rows ?? []).map(rowInWords)]
    : describe(session.game, session.state, detail);
}
