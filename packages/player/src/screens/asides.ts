// The pages and prompts that any game can open over itself.
import { type Intent, parseCommand, play, titleOf } from '@runelog/core';
import type { App } from '../app.ts';
import type { Lobby } from '../lobby/lobby.ts';
import type { MessageLog } from '../message-log.ts';
import type { Session } from '../session.ts';
import { helpPage } from './help.ts';
import { PageScreen } from './page.ts';
import { prompt } from './prompt.ts';

export function showHistory(app: App, messages: MessageLog): void {
  app.open(new PageScreen(app, 'Past messages', messages.all(), 'end'));
}

export function showHelp({ app, host }: Lobby, { controls, game }: Session, columns: number): void {
  const page = helpPage(controls, host.settings.keymap(game), columns);
  app.open(new PageScreen(app, `${titleOf(game)}: help`, page, 'top'));
}

export function askForCommand(app: App, { game }: Session, follow: (intent: Intent) => void): void {
  prompt(app, 'Command', (text) => follow(play(parseCommand(game.commands, text))));
}

export function askForNote(app: App, { run }: Session, messages: MessageLog): void {
  prompt(app, 'A note on this moment', (text) => {
    run.recording.note(text);
    messages.add([{ text: `Noted: ${text}`, tone: 'notice' }]);
  });
}
