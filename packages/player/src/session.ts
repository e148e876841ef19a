import {
  type Command,
  type Controls,
  FileError,
  type Game,
  type Message,
  narrate,
  type OpenRun,
  type Scene,
  type StepResult,
  tell,
} from '@runelog/core';
import { controlsOf, sceneOf } from './defaults.ts';

export interface Played {
  readonly kind: StepResult['kind'];
  readonly messages: readonly Message[];
  /** For an accepted command, the world just after each message's event. */
  readonly states: readonly unknown[];
}

/** A run as a person meets it, full screen or line by line: commands in, messages out. */
export class Session {
  readonly run: OpenRun;
  readonly game: Game;
  readonly controls: Controls;
  selection: unknown;
  faults = 0;

  constructor(run: OpenRun) {
    this.run = run;
    this.game = run.recording.game;
    this.controls = controlsOf(this.game);
    this.selection = this.controls.select?.(this.state, undefined);
  }

  get state(): unknown {
    return this.run.recording.state;
  }

  get scene(): Scene {
    return sceneOf(this.game, this.state, this.isOver ? undefined : this.selection);
  }

  get isOver(): boolean {
    return this.game.outcome(this.state) !== 'playing';
  }

  /** The messages of the latest steps, from the log, oldest first. */
  history(steps: number): (readonly Message[])[] {
    const { log, recording } = this.run;
    try {
      return [...tell(log, this.game, Math.max(0, recording.n - steps + 1))]
        .filter(({ record }) => record.kind === 'step')
        .map(({ messages }) => messages);
    } catch (error) {
      // The run resumed from a whole checkpoint, so damage before it is no reason to stop.
      if (error instanceof FileError) {
        return [[{ text: error.message, tone: 'bad' }]];
      }
      throw error;
    }
  }

  /** Returns once the step is in the log. Throws, having changed nothing, if it cannot be. */
  play(command: Command): Played {
    const messages: Message[] = [];
    const before: unknown[] = [];
    const result = this.run.recording.play(command, {
      observe: (event, state) => {
        messages.push(narrate(this.game, event, state));
        before.push(state);
      },
    });
    if (result.kind === 'accepted') {
      this.selection = this.controls.select?.(this.state, this.selection);
      return { kind: result.kind, messages, states: [...before.slice(1), this.state] };
    }
    if (result.kind === 'refused') {
      return { kind: result.kind, messages: [{ text: result.reason, tone: 'notice' }], states: [] };
    }
    this.faults += 1;
    return { kind: result.kind, messages: [this.#faultMessage(result.message)], states: [] };
  }

  #faultMessage(fault: string): Message {
    const text = [
      `The game hit a bug: ${fault}.`,
      `It is recorded in ${this.run.log.source.name}; that file is the whole bug report.`,
      'Your command was undone, and you can play on.',
    ];
    return { text: text.join(' '), tone: 'bad', banner: { title: 'A FAULT', colour: 'red', text } };
  }
}
