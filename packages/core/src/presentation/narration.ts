import type { Game, GameEvent } from '../game.ts';
import type { Banner, Overlay, Point } from './scene.ts';

/** `quiet` is for routine events, which the inspector tells and players are spared. */
export type Tone = 'quiet' | 'plain' | 'good' | 'bad' | 'notice';

/** Sounds go by name, as colours do. A terminal rings its bell for the first two, and has no other. */
export type Sound =
  | 'buzz'
  | 'alarm'
  | 'horn'
  | 'fanfare'
  | 'dirge'
  | 'shot'
  | 'hit'
  | 'clang'
  | 'whoosh'
  | 'blast'
  | 'zap'
  | 'flame'
  | 'frost'
  | 'growl'
  | 'squelch'
  | 'death'
  | 'crumble'
  | 'build'
  | 'coin'
  | 'jump'
  | 'thud'
  | 'hurt'
  | 'chime'
  | 'gate';

export interface Message {
  readonly text: string;
  readonly tone: Tone;
  /** A cell to flash, and where the sound comes from. */
  readonly at?: Point;
  readonly sound?: Sound;
  /** Where the sound comes from, if no cell is to flash. */
  readonly heardAt?: Point;
  /** For a quiet one that the picture makes plain, such as a wind-up. It is told where there is none. */
  readonly isCue?: boolean;
  readonly banner?: Banner;
  /** Holds the screen for a moment on the world just after this event, with this drawn over it. */
  readonly beat?: Overlay;
}

/** Where there is no picture, as in line mode or a transcript. */
export function isWorthTelling({ tone, isCue = false }: Message): boolean {
  return tone !== 'quiet' || isCue;
}

function spelledOut({ type, ...fields }: GameEvent): string {
  const values = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return [type, ...values].join(' ');
}

/** The event in the game's words. `state` is the world just before it. */
export function narrate<State, Event extends GameEvent>(
  game: Game<State, Event>,
  event: Event,
  state: State,
): Message {
  let told: Message | string | undefined;
  try {
    told = game.narrate?.(event, state);
  } catch {
    // A faulty step must still be readable, and wording is no reason to fail a good one.
  }
  return typeof told === 'object' ? told : { text: told ?? spelledOut(event), tone: 'plain' };
}
