import { type Game, type Log, UsageError } from '@runelog/core';
import {
  type App,
  type Display,
  type Key,
  type KeyBinding,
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

interface ViewerKey extends KeyBinding {
  act(): unknown;
}

const LEAP_STEPS = 100;
const WHY_CHANGES = 20;
/** These leave playback running. */
const PASSIVE_KEYS = ['space', '+', '=', '-', 'a', 'v', '?'];

/** A log on screen: the game's view, the command's draws and events, and what they changed. */
export class Viewer implements Screen {
  readonly #app: App;
  readonly #options: ViewerOptions;
  readonly #playhead: Playhead;
  readonly #transport: Transport;
  readonly #index: MarkIndex;
  readonly #jumps: Jumps;
  readonly #display: ViewerDisplay;

  readonly #keys: readonly ViewerKey[] = [
    { keys: ['space'], label: 'Play or pause', act: () => this.#transport.toggle() },
    { keys: ['+', '='], label: 'Faster', act: () => this.#transport.changeSpeed(1) },
    { keys: ['-'], label: 'Slower', act: () => this.#transport.changeSpeed(-1) },
    { keys: ['right', 'l'], label: 'Next command', act: () => this.#playhead.byCommand(1) },
    { keys: ['left', 'h'], label: 'Previous command', act: () => this.#playhead.byCommand(-1) },
    { keys: ['down', 'j', 'wheeldown'], label: 'Next event', act: () => this.#playhead.byEvent(1) },
    {
      keys: ['up', 'k', 'wheelup'],
      label: 'Previous event',
      act: () => this.#playhead.byEvent(-1),
    },
    { keys: [']', 'pagedown'], label: `${LEAP_STEPS} steps on`, act: () => this.#leap(1) },
    { keys: ['[', 'pageup'], label: `${LEAP_STEPS} steps back`, act: () => this.#leap(-1) },
    { keys: ['home', '0'], label: 'The start', act: () => this.#playhead.goTo(0) },
    { keys: ['end', 'G'], label: 'The end', act: () => this.#transport.toEnd() },
    { keys: ['g'], label: 'Go to a step', act: () => this.#askForStep() },
    { keys: ['n'], label: 'Next note', act: () => this.#jumps.toNote(1) },
    { keys: ['N'], label: 'Previous note', act: () => this.#jumps.toNote(-1) },
    { keys: ['f'], label: 'Next fault', act: () => this.#jumps.toFault(1) },
    { keys: ['F'], label: 'Previous fault', act: () => this.#jumps.toFault(-1) },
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

  #leap(direction: 1 | -1): void {
    this.#playhead.goTo(this.#playhead.stop.n + direction * LEAP_STEPS);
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
    const { timeline, stop } = this.#playhead;
    if (timeline.game.outcome(stop.takes[0]?.states.at(-1)) !== 'playing') {
      throw new UsageError('The game is over here. Step back, and play on from there.');
    }
    return this.#options.playOnFrom(stop.n);
  }

  #showPage(title: string, paragraphs: Paragraph[]): void {
    this.#app.open(new PageScreen(this.#app, title, paragraphs, 'top'));
  }
}
