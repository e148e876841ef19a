import { isTick } from '@runelog/core';
import { clamp, Metronome } from '@runelog/player';
import type { Playhead } from './playhead.ts';
import { isFault, isNote, type LineTest, search } from './search.ts';

const STEPS_PER_SECOND = [1, 2, 4, 8, 20, 60, 200, 1000];
/** For a game in real time, against that time. The fourth is the first used, as above. */
const TIMES_REAL = [0.1, 0.25, 0.5, 1, 2, 4, 10, 100];
/** Above this one, sounds and flashes would run together. */
const FASTEST_FELT = 4;
const TERMINAL_FRAME_MS = 25;
const FOLLOW_MS = 100;
const SHOW_SECONDS = 120;

interface Search {
  readonly name: string;
  readonly progress: Generator<number, number | undefined>;
  land(step: number): void;
}

/** What moves the playhead by itself: playing, following a writer, or searching. */
export class Transport {
  mode: 'paused' | 'playing' | 'following' | 'searching' = 'paused';
  /** What the last search came to, or how far the present one has got. */
  news = '';
  /** An index into `speeds`. */
  speed = 3;
  readonly #playhead: Playhead;
  /** Whether the log may still grow, so that playing to its end goes on to follow it. */
  readonly #isLive: boolean;
  readonly #metronome = new Metronome();
  readonly #shortestFrameMs: number;
  #search: Search | undefined;

  constructor(playhead: Playhead, isLive: boolean, shortestFrameMs = TERMINAL_FRAME_MS) {
    this.#shortestFrameMs = shortestFrameMs;
    this.#playhead = playhead;
    this.#isLive = isLive;
  }

  get speeds(): string[] {
    return this.#playhead.timeline.game.clock
      ? TIMES_REAL.map((times) => `${times}x`)
      : STEPS_PER_SECOND.map((steps) => `${steps}/s`);
  }

  get speedInWords(): string {
    return this.speeds[this.speed] ?? '';
  }

  get isHurried(): boolean {
    return this.speed > FASTEST_FELT;
  }

  /** So many steps are taken at once, so often. */
  get #pace(): { steps: number; periodMs: number } {
    const { clock } = this.#playhead.timeline.game;
    const perSecond = clock
      ? clock.ticksPerSecond * (TIMES_REAL[this.speed] ?? 1)
      : (STEPS_PER_SECOND[this.speed] ?? 1);
    const steps = Math.ceil((perSecond * this.#shortestFrameMs) / 1000);
    return { steps, periodMs: (steps * 1000) / perSecond };
  }

  get tickMs(): number | undefined {
    const playing = this.#metronome.waitMs;
    const paused = this.#isLive ? FOLLOW_MS : undefined;
    return { paused, playing, following: FOLLOW_MS, searching: 0 }[this.mode];
  }

  changeSpeed(direction: 1 | -1): void {
    this.speed = clamp(this.speed + direction, 0, STEPS_PER_SECOND.length - 1);
  }

  pause(): void {
    this.mode = 'paused';
    this.news = '';
  }

  toggle(): void {
    if (this.mode !== 'paused') {
      this.pause();
      return;
    }
    if (this.#playhead.isAtEnd && !this.#isLive) {
      this.#playhead.goTo(0);
    }
    this.#play();
  }

  /** Plays in real time, or else at the slowest speed that shows the whole log in a couple of minutes. */
  playWhole(): void {
    const { first, last, game } = this.#playhead.timeline;
    const speed = STEPS_PER_SECOND.findIndex((steps) => steps * SHOW_SECONDS >= last - first);
    if (!game.clock) {
      this.speed = speed < 0 ? STEPS_PER_SECOND.length - 1 : speed;
    }
    this.#play();
  }

  #play(): void {
    this.#metronome.start(this.#pace.periodMs);
    this.mode = 'playing';
  }

  toEnd(): void {
    this.#playhead.timeline.refresh();
    this.#playhead.goTo(Infinity, Infinity);
    this.mode = this.#isLive ? 'following' : 'paused';
  }

  find(name: string, direction: 1 | -1, test: LineTest, land: Search['land']): void {
    const { timeline, stop } = this.#playhead;
    const named = `${direction > 0 ? 'later' : 'earlier'} ${name}`;
    this.#search = { name: named, progress: search(timeline.log, stop.n, direction, test), land };
    this.mode = 'searching';
    this.tick();
  }

  /** Paused first, so that it stays paused if the log turns out to be damaged. */
  tick(): void {
    const { mode } = this;
    this.mode = 'paused';
    if (mode === 'playing') {
      this.#playOn();
    } else if (mode === 'searching' && this.#search) {
      this.#searchOn(this.#search);
    } else if (mode === 'following') {
      if (this.#playhead.timeline.refresh()) {
        this.#playhead.goTo(Infinity, Infinity);
      }
      this.mode = mode;
    } else {
      this.#playhead.timeline.refresh();
    }
  }

  /** However fast it plays, it stops at each note and fault. */
  #playOn(): void {
    const playhead = this.#playhead;
    if (playhead.take !== playhead.stop.takes.at(-1)) {
      playhead.byCommand(1);
      return;
    }
    const { steps, periodMs } = this.#pace;
    const target = playhead.stop.n + steps;
    const marked = search(
      playhead.timeline.log,
      playhead.stop.n,
      1,
      (line) => isNote(line) || isFault(line),
      target,
    );
    let found = marked.next();
    while (!found.done) {
      found = marked.next();
    }
    playhead.goTo(found.value ?? target, 1);
    // Between ticks, a command such as building takes no time.
    const { game } = playhead.timeline;
    if (!game.clock || steps > 1 || isTick(game, playhead.take.record)) {
      this.#metronome.strike(periodMs);
    }
    if (playhead.isAtEnd) {
      this.toEnd();
    } else if (found.value === undefined) {
      this.mode = 'playing';
    }
  }

  #searchOn({ name, progress, land }: Search): void {
    const { done, value } = progress.next();
    if (!done) {
      this.mode = 'searching';
      this.news = `at step ${value}; any key stops`;
    } else if (value === undefined) {
      this.news = `There is no ${name}.`;
    } else {
      this.news = '';
      land(value);
    }
  }
}
