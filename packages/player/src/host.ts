import type { Game, JsonObject, Log, Message, OpenRun } from '@runelog/core';
import type { App, Screen } from './app.ts';
import type { SettingsStore } from './settings/store.ts';

/** A log that the host keeps. Nothing of it is read until it is opened. */
export interface Save {
  readonly game: Game;
  /** As the player typed it. It is kept beside the log, never in it, and may be empty. */
  readonly name: string;
  /** No other save has the same. */
  readonly id: string;
  /** What its log's source is called. */
  readonly place: string;
  readonly lastPlayed: Date;
  open(): Promise<Log & { close(): void }>;
  resume(): Promise<OpenRun>;
  delete(): Promise<void>;
}

export interface NewRun {
  readonly name?: string;
  /** The default is random. */
  readonly seed?: string;
  readonly options?: JsonObject;
}

export interface Credit {
  readonly name: string;
  readonly role: string;
  readonly url?: string;
}

/** A bug report that has been written. */
export interface Reported {
  readonly place: string;
  readonly text: string;
  /** What its sender should know, such as that it has no page. */
  readonly notices?: readonly string[];
}

/** Something that has just happened, to be heard or felt. */
export type Effect = Pick<Message, 'sound' | 'at' | 'heardAt'>;

/** What a host can do that keeps its saves out of the player's reach, as a browser does. */
export interface Transfers {
  download(log: Log): void;
  /** Asks for a log, and opens it in the viewer. */
  open(): void;
}

/** What the screens need from the platform that they run on. */
export interface Host {
  readonly games: readonly Game[];
  readonly settings: SettingsStore;
  readonly seenHints: { has(id: string): boolean; add(id: string): void };
  /** Where the project takes bug reports, if it names a place. */
  readonly tracker?: string;
  /** The most recently played first. */
  saves(game: Game): Promise<Save[]>;
  newRun(game: Game, setup?: NewRun): Promise<OpenRun>;
  /** A screen that plays the log back. It gives `play` any run that goes on from there. */
  viewer(app: App, log: Log, game: Game, play: (run: OpenRun) => void): Promise<Screen>;
  /** Writes a bug report of a log. */
  report(log: Log, game: Game): Promise<Reported>;
  credits(): Promise<Credit[]>;
  openLink(url: string): Promise<void>;
  /** It is told of each, whatever the settings say, and makes of them what it can. */
  react(effects: readonly Effect[]): void;
  /** It draws in a window of pixels, and has more sounds than a bell. */
  readonly hasWindow?: boolean;
  readonly transfers?: Transfers;
}
