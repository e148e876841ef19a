// In line mode, time passes only on request.
import {
  type Command,
  clockRuns,
  type Game,
  isWorthTelling,
  type Message,
  parseCommand,
  stepsPerMoment,
} from '@runelog/core';
import type { Session } from './session.ts';

export const LONGEST_QUIET_SECONDS = 5;
export const HELD_TICKS = 10;

interface Passing {
  readonly tick: Command;
  readonly ticks: number;
  readonly stopsAtNews: boolean;
}

/** What `wait [SECONDS]` or `hold BUTTONS [TICKS]` asks for. A game's own verb of that name wins. */
export function passingOf(game: Game, text: string): Passing | undefined {
  const [, word = '', buttons, amount] =
    /^(wait|hold)(\s+[a-z].*?)?(?:\s+(\d{1,4}))?$/.exec(text) ?? [];
  const isOffered = word === 'hold' ? game.controls?.held : word === 'wait' && !buttons;
  if (!game.clock || !isOffered || Object.hasOwn(game.commands, word)) {
    return undefined;
  }
  const tick = parseCommand(game.commands, `${game.clock.verb} ${buttons ?? ''}`);
  if (word === 'hold') {
    return { tick, ticks: Number(amount ?? HELD_TICKS), stopsAtNews: false };
  }
  const ticks = Number(amount ?? LONGEST_QUIET_SECONDS) * stepsPerMoment(game);
  return { tick, ticks, stopsAtNews: amount === undefined };
}

/** Plays the ticks as their messages are asked for. */
export function* passTime(session: Session, passing: Passing): Generator<Message> {
  for (let tick = 0; tick < passing.ticks && clockRuns(session.game, session.state); tick += 1) {
    const { kind, messages } = session.play(passing.tick);
    yield* messages;
    if (kind !== 'accepted' || (passing.stopsAtNews && messages.some(isWorthTelling))) {
      return;
    }
  }
}
