import type { Game } from '@runelog/core';
import type { OpenRun } from './session.ts';

/** An unfinished run. */
export interface Save {
  readonly game: Game;
  /** Where it stands, or what is wrong with it. */
  readonly summary: string;
  readonly lastPlayed: Date;
  resume(): Promise<OpenRun>;
}

/** What the screens need from the platform that they run on. */
export interface Host {
  readonly games: readonly Game[];
  /** The most recently played first. */
  saves(): Promise<Save[]>;
  newRun(game: Game): Promise<OpenRun>;
  /** Writes a bug report of the run so far, and says where it is. */
  report(run: OpenRun): Promise<string>;
  readonly seenHints: { has(id: string): boolean; add(id: string): void };
}
