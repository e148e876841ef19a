import { type Game, type Log, UsageError } from '@runelog/core';
import {
  type App,
  type Display,
  type Key,
  keyTable,
  PageScreen,
  type Paragraph,
  paragraph,
  prompt,
  type Screen,
  type Size,
  type Spot,
} from '@runelog/player';
import { locate, type Moment } from '../moment.ts';
import { parsePath } from '../state-path.ts';
import { why } from '../why.ts';
import { explanationLines } from '../why-lines.ts';
import { Jumps } from './jumps.ts';
import { MarkIndex } from './marks.ts';
import { movingKeys, PASSIVE_KEYS, type ViewerKey } from './moving-keys.ts';
import { detailPage } from './panes.ts';
import { Playhead } from './playhead.ts';
import { Timeline } from './timeline.ts';
import { Transport } from './transport.ts';
import { ViewerDisplay } from './viewer-display.ts';

export interface ViewerOptions {
  readonly at?: Moment;
  /** Starts at the end of the log, and keeps up with its writer. */
  readonly follow?: boolean;
  /** Starts by playing, in words and with no panes, and closes on Esc too: it is for a player. */
  readonly isShow?: boolean;
  /** Opens a new run that goes on from the world after this step. */
  playOnFrom(step: number): Promise<void>;
}

const WHY_CHANGES = 20;

/** A log on screen: the game's view, the command's draws and events, and what they changed. */
export class Viewer implements Screen {
  readonly #app: App;
  readonly #options: ViewerOptions;
  readonly #playhead: Playhead;
  readonly #transport: Transport;
  readonly #index: MarkIndex;
  readonly #jumps: Jumps;
  readonly #display: ViewerDisplay;

  readonly #keys: readonly ViewerKey[];

  readonly #ownKeys: readonly ViewerKey[] = [
    { keys: ['g'], label: 'Go to a step', act: () => this.#askForStep() },
    { keys: ['/'], label: 'Find an event by its type', act: () => this.#askForType() },
    { keys: ['.'], label: 'Next event of that type', act: () => this.#toEvent(1) },
    { keys: [','], label: 'Previous event of that type', act: () => this.#toEvent(-1) },
    {
      keys: ['enter'],
      label: 'This command in full',
      act: () => this.#showPage('In full', detailPage(this.#playhead)),
    },
    { keys: ['w'], label: 'Why is a value what it is?', act: () => this.#askWhy() },
    { keys: ['a'], label: 'Show or hide routine events', act: () => this.#toggle('routine') },
    { keys: ['v'], label: 'Show or hide the panes', act: () => this.#toggle('panes') },
    { keys: ['p'], label: 'Play on from here, in a new log', act: () => this.#playOn() },
    { keys: ['?'], label: 'Help', act: () => this.#showPage('Keys', keyTable(this.#keys)) },
    { keys: ['q'], label: 'Quit', act: () => this.#app.close(this) },
  ];

  constructor(app: App, log: Log, game: Game, options: ViewerOptions) {
    const timeline = new Timeline(log, game);
    const { step, fault } = locate(log, options.at ?? (options.follow ? 'end' : timeline.first));
    this.#app = app;
    this.#options = options;
    this.#playhead = new Playhead(timeline, step === Infinity ? timeline.last : step);
    this.#transport = new Transport(this.#playhead, options.follow === true);
    this.#jumps = new Jumps(this.#playhead, this.#transport);
    this.#display = new ViewerDisplay(this.#playhead, this.#transport, options.follow === true);
    this.#keys = [...movingKeys(this.#playhead, this.#transport, this.#jumps), ...this.#ownKeys];
    this.#index = new MarkIndex(log);
    this.#index.scanMore();
    if (fault) {
      const { takes } = this.#playhead.stop;
      this.#playhead.goTo(
        step,
        takes.findLastIndex(({ record }) => 'key' in record && record.key === fault.key),
      );
    } else if (step === Infinity) {
      this.#transport.toEnd();
    } else if (options.isShow) {
      this.#display.shows.panes = false;
      this.#transport.playWhole();
    }
  }

  get tickMs(): number | undefined {
    return this.#transport.tickMs ?? (this.#index.isComplete ? undefined : 0);
  }

  tick(): void {
    if (!this.#index.isComplete) {
      this.#index.scanMore();
    }
    this.#transport.tick();
  }

  display(_below: Display, size: Size): Display {
    return this.#display.at(size, this.#index.marks);
  }

  async press(key: Key): Promise<void> {
    const meant = key === 'escape' && this.#options.isShow ? 'q' : key;
    const binding = this.#keys.find(({ keys }) => keys.includes(meant));
    if ((binding && !PASSIVE_KEYS.includes(key)) || this.#transport.mode === 'searching') {
      this.#transport.pause();
    }
    this.#playhead.timeline.refresh();
    await binding?.act();
  }

  click(spot: Spot): void {
    if (spot.kind === 'step') {
      this.#transport.pause();
      this.#playhead.goTo(spot.step);
    }
  }

  #toggle(part: 'routine' | 'panes'): void {
    this.#display.shows[part] = !this.#display.shows[part];
  }

  #toEvent(direction: 1 | -1): void {
    if (this.#jumps.eventType === '') {
      this.#askForType();
    } else {
      this.#jumps.toEvent(direction);
    }
  }

  #askForType(): void {
    prompt(this.#app, 'Type of event', (type) => {
      this.#jumps.chooseType(type);
      this.#jumps.toEvent(1);
    });
  }

  #askForStep(): void {
    const { first, last } = this.#playhead.timeline;
    prompt(this.#app, `Go to step (${first} to ${last})`, (text) => {
      if (!/^\d+$/.test(text)) {
        throw new UsageError(`"${text}" is not the number of a step.`);
      }
      this.#playhead.goTo(Number(text));
    });
  }

  #askWhy(): void {
    const { timeline, stop, take } = this.#playhead;
    const at = take.record.kind === 'fault' ? take.record : stop.n;
    prompt(this.#app, 'Path of the value', (path) => {
      const explanation = why(timeline.log, timeline.game, parsePath(path), {
        at,
        count: WHY_CHANGES,
      });
      this.#showPage(
        'Why',
        explanationLines(explanation).map((line) => paragraph(line)),
      );
    });
  }

  #playOn(): Promise<void> {
    return this.#options.playOnFrom(this.#playhead.stepToPlayOn());
  }

  #showPage(title: string, paragraphs: Paragraph[]): void {
    this.#app.open(new PageScreen(this.#app, title, paragraphs, 'top'));
  }
}
