import {
  type BotDice,
  botCommands,
  botDice,
  createBot,
  type Game,
  type GameEvent,
  type JsonObject,
  type Log,
  Playback,
} from '@runelog/core';
import { begin, commandIn } from '@runelog/inspector';
import { keepSample } from './sampling.ts';
import { snapshot, TRAIL_MOVES, type Trail } from './trail.ts';

const LONGEST_BOT_GAME = 5000;
const TRAILS_PER_EVENT_TYPE = 6;

/** Cuts a run into trails, and hands each over once for every type of event in it. */
class TrailCutter {
  readonly #shelve: (type: string, trail: Trail) => void;
  readonly #types = new Set<string>();
  #trail: Trail | undefined;

  constructor(shelve: (type: string, trail: Trail) => void) {
    this.#shelve = shelve;
  }

  /** The trail that the next move belongs to. `setupOf` is asked only when a new one begins. */
  open(setupOf: () => Trail['setup']): Trail {
    if (this.#trail && this.#trail.moves.length >= TRAIL_MOVES) {
      this.close();
    }
    this.#trail ??= { setup: setupOf(), moves: [] };
    return this.#trail;
  }

  note(events: readonly GameEvent[]): void {
    for (const { type } of events) {
      this.#types.add(type);
    }
  }

  close(): void {
    for (const type of this.#types) {
      this.#shelve(type, this.#trail as Trail);
    }
    this.#types.clear();
    this.#trail = undefined;
  }
}

/** Keeps a few trails for each type of event, so that the rare moments of long runs are all there. */
export class Corpus {
  readonly #game: Game;
  readonly #dice: BotDice;
  readonly #shelves = new Map<string, { offered: number; trails: Trail[] }>();

  constructor(game: Game, seed: string) {
    this.#game = game;
    this.#dice = botDice(`corpus ${seed}`);
  }

  get trails(): Trail[] {
    return [...new Set([...this.#shelves.values()].flatMap(({ trails }) => trails))];
  }

  /** Plays a game with each of the game's own bots. */
  addBotGames(seed: string, options?: JsonObject): this {
    for (const bot of Object.keys(this.#game.bots ?? {})) {
      const simulation = begin(this.#game, { seed, options });
      const cutter = new TrailCutter((type, trail) => this.#shelve(type, trail));
      for (const command of botCommands(
        simulation,
        createBot(this.#game, bot, seed),
        LONGEST_BOT_GAME,
      )) {
        const trail = cutter.open(() => ({ seed, options, from: snapshot(simulation) }));
        trail.moves.push({ command, key: simulation.key + 1 });
        const result = simulation.play(command);
        cutter.note(result.kind === 'accepted' ? result.events : [{ type: result.kind }]);
      }
      cutter.close();
    }
    return this;
  }

  addLog(log: Log): void {
    const playback = new Playback(log, this.#game).advanceTo(0);
    const { seed, options } = log.header;
    const cutter = new TrailCutter((type, trail) => this.#shelve(type, trail));
    let { position } = playback.reader;
    const here = (): Trail['setup'] => ({
      seed,
      options,
      from: snapshot({ ...position, state: playback.state }),
    });
    for (const record of playback.reader) {
      const command = record.kind === 'step' && commandIn(this.#game, record.cmd ?? '');
      if (command) {
        cutter.open(here).moves.push({ command, key: record.key });
        cutter.note(record.events);
      }
      playback.fold(record);
      position = playback.reader.position;
    }
    // A log of no steps is still a world to start from.
    cutter.open(here);
    cutter.note([{ type: 'the end of a log' }]);
    cutter.close();
  }

  #shelve(type: string, trail: Trail): void {
    const shelf = this.#shelves.get(type) ?? { offered: 0, trails: [] };
    this.#shelves.set(type, shelf);
    shelf.offered += 1;
    keepSample(this.#dice, shelf.trails, TRAILS_PER_EVENT_TYPE, shelf.offered, trail);
  }
}
