// What the game's screen tells the player besides the news of each step.
import { stepsPerMoment } from '@runelog/core';
import type { Host } from '../host.ts';
import type { MessageLog } from '../message-log.ts';
import type { Session } from '../session.ts';
import { withKeys } from './personalised.ts';

/** How far back the message history reaches when a run is resumed. */
const REMEMBERED_MOMENTS = 60;

/** Tells what happened last, and any notices of the run or its keys. */
export function recallRun(messages: MessageLog, session: Session, { settings }: Host): void {
  const { game, run } = session;
  for (const told of session.history(REMEMBERED_MOMENTS * stepsPerMoment(game))) {
    messages.addAfresh(told);
  }
  const notices = [...run.notices, ...settings.keymap(game).conflicts];
  messages.add(notices.map((text) => ({ text, tone: 'notice' })));
}

/** Gives the first hint that fits and that the player has not yet seen. */
export function offerHint(messages: MessageLog, session: Session, host: Host): void {
  const { controls, game, state } = session;
  const { seenHints, settings } = host;
  const hint = controls.hints?.(state).find(({ id }) => !seenHints.has(`${game.id}/${id}`));
  if (hint) {
    seenHints.add(`${game.id}/${hint.id}`);
    messages.addHint(withKeys(hint.text, settings.keymap(game)));
  }
}
