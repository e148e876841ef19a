import { CommandReader } from '../commands/command-reader.ts';
import { type Command, formatCommand } from '../commands/grammar.ts';
import type { StepResult } from '../engine/attempt.ts';
import { checkOptions } from '../engine/check-start.ts';
import { type PlayHooks, Simulation, type SimulationSetup } from '../engine/simulation.ts';
import type { WorldMode } from '../engine/world.ts';
import { type Game, type GameEvent, shapeOf } from '../game.ts';
import type { JsonObject } from '../json.ts';
import type { Playback } from './playback.ts';
import { FORMAT_VERSION, type Header } from './records.ts';
import { type LogSink, LogWriter } from './writer.ts';

export interface RunSetup<State = unknown> extends SimulationSetup<State> {
  readonly options?: JsonObject;
}

/** A run that is being logged. Each step is handed to the sink before it takes effect. */
export class Recording<State = unknown, Event extends GameEvent = GameEvent> {
  readonly game: Game<State, Event>;
  readonly header: Header;
  readonly #simulation: Simulation<State, Event>;
  readonly #writer: LogWriter;
  readonly #commands: CommandReader;

  private constructor(header: Header, simulation: Simulation<State, Event>, writer: LogWriter) {
    this.game = simulation.game;
    this.header = header;
    this.#simulation = simulation;
    this.#writer = writer;
    this.#commands = new CommandReader(this.game.commands);
  }

  /** Starts a new log, with step 0 or, given `setup.from`, with that state as its origin. */
  static start<State, Event extends GameEvent>(
    game: Game<State, Event>,
    setup: RunSetup<State>,
    sink: LogSink,
  ): Recording<State, Event> {
    const header: Header = {
      runelog: FORMAT_VERSION,
      game: game.id,
      rules: game.version,
      seed: setup.seed,
      options: checkOptions(game, setup.options ?? {}),
    };
    const writer = new LogWriter(sink, shapeOf(game), header);
    const recording = new Recording(header, new Simulation(game, setup), writer);
    if (setup.from) {
      writer.writeOrigin(setup.from);
    } else {
      recording.#createWorld();
    }
    return recording;
  }

  /** Goes on from the end of a log, to which `playback` has been advanced. */
  static resume<State, Event extends GameEvent>(
    playback: Playback<State, Event>,
    sink: LogSink,
    mode?: WorldMode,
  ): Recording<State, Event> {
    const { game, log, state } = playback;
    const { position } = playback.reader;
    const from = position.n < 0 ? undefined : { state, n: position.n, key: position.key };
    const simulation = new Simulation(game, { seed: log.header.seed, mode, from });
    const writer = new LogWriter(sink, shapeOf(game), position);
    const recording = new Recording(log.header, simulation, writer);
    if (!from) {
      recording.#createWorld();
    }
    return recording;
  }

  get state(): State {
    return this.#simulation.state;
  }

  /** The number of the latest step. */
  get n(): number {
    return this.#simulation.n;
  }

  /** Plays and logs a command. If the log cannot be written it throws, and nothing has changed. */
  play(
    command: Command | string,
    hooks: Omit<PlayHooks<State, Event>, 'record'> = {},
  ): StepResult<Event> {
    // The rules get what a reader of the log will get, whoever made the command.
    const read = this.#commands.read(
      typeof command === 'string' ? command : formatCommand(command),
    );
    return this.#simulation.play(read.command, {
      observe: hooks.observe,
      key: hooks.key,
      record: (result, key) => this.#record(read.text, result, key),
    });
  }

  note(note: string): void {
    this.#writer.write({ kind: 'note', after: this.n, note });
  }

  /** Ends the log with a checkpoint, if steps were added, so that it resumes at once. */
  finish(): void {
    this.#writer.finish(this.#auditedState);
  }

  /** A checkpoint that is not the fold of the events would make the log lie. */
  readonly #auditedState = (): State => {
    this.#simulation.world.audit();
    return this.state;
  };

  #createWorld(): void {
    const { events, draws } = this.#simulation.startAsLogged(this.header.options);
    this.#writer.write({ kind: 'step', n: 0, key: 0, events, draws });
  }

  #record(cmd: string, result: StepResult<Event>, key: number): void {
    const after = this.n;
    if (this.#writer.position.rules !== this.game.version) {
      this.#writer.write({ kind: 'rules', after, rules: this.game.version });
    }
    if (result.kind === 'refused') {
      this.#writer.write({ kind: 'refused', after, cmd, refused: result.reason });
      return;
    }
    const { events, draws } = result;
    if (result.kind === 'fault') {
      this.#writer.write({ kind: 'fault', after, cmd, key, fault: result.message, events, draws });
    } else {
      this.#writer.write(
        { kind: 'step', n: after + 1, key, cmd, events, draws },
        this.#auditedState,
      );
    }
  }
}
