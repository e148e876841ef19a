import { messageOf, sameJson } from '@runelog/core';
import { locate, type Moment, type StatePath } from '@runelog/inspector';
import { askForFile, download, type LoadedLog, loadLog, logOf } from '../logs/files.ts';
import { Driver } from './driver.ts';
import { type Job, type JobState, startJob } from './in-worker.ts';
import type { Parting } from './jobs.ts';
import type { ViewerProps } from './log-viewer.tsx';
import { checkSameGame, openSide, type Side } from './side.ts';

/** Why is this value what it is, at this moment of this log? */
export interface Question {
  readonly kind: 'why';
  readonly side: Side;
  readonly path: StatePath;
  readonly at: Moment;
}

export type Inquiry = Question | { readonly kind: 'verify'; readonly side: Side };

/** What is on show in the viewer, and what its buttons and keys do. */
export class Viewing {
  readonly props: ViewerProps;
  readonly driver: Driver;
  readonly shows = { panes: true, routine: false, json: false, help: false };
  /** A, and then B. */
  sides: readonly [Side] | readonly [Side, Side];
  inquiry: Inquiry | undefined;
  parting: JobState<Parting> | undefined;
  readonly #onChange: () => void;
  readonly #stops = new Map<string, () => void>();

  constructor(props: ViewerProps, onChange: () => void) {
    const side = openSide(props.logs[0] as LoadedLog);
    this.props = props;
    this.sides = [side];
    this.driver = new Driver(side, props.effects, onChange);
    this.#onChange = onChange;
  }

  /** The log that the scrubber, the state tree and the buttons are for. */
  get side(): Side {
    return this.driver.sides[0];
  }

  start(): void {
    const { at, logs } = this.props;
    this.#survey(this.side);
    if (logs[1]) {
      this.#compareWith(logs[1]);
    } else if (at === 'fault') {
      this.driver.move(({ jumps }) => jumps.toFault(1));
    } else if (at === 'show') {
      this.shows.panes = false;
      this.driver.move(({ transport }) => transport.playWhole());
    } else if (typeof at === 'string') {
      const { step, fault } = locate(logOf(logs[0] as LoadedLog), at);
      this.driver.move(({ playhead }) => {
        playhead.goTo(step);
        playhead.goTo(
          step,
          playhead.stop.takes.findIndex(({ record }) => sameJson(record, fault)),
        );
      });
    } else if (at !== undefined) {
      this.seek(at);
    }
  }

  stop(): void {
    this.driver.stop();
    for (const stop of this.#stops.values()) {
      stop();
    }
  }

  /** `take` 1 is the first fault after the step. */
  seek(step: number, take = 0): void {
    this.driver.move(({ playhead }) => playhead.goTo(step, take));
  }

  toggle(part: keyof Viewing['shows']): void {
    this.shows[part] = !this.shows[part];
    this.#onChange();
  }

  inquire(inquiry: Inquiry | undefined): void {
    this.inquiry = inquiry;
    this.#onChange();
  }

  ask(path: StatePath, side = this.side): void {
    const { take, stop } = side.reel.playhead;
    this.inquire({
      kind: 'why',
      side,
      path,
      at: take.record.kind === 'fault' ? take.record : stop.n,
    });
  }

  verify(): void {
    this.inquire({ kind: 'verify', side: this.side });
  }

  lead(side: Side): void {
    const { transport } = this.side.reel;
    transport.pause();
    side.reel.transport.speed = transport.speed;
    this.driver.sides = [side, ...this.sides.filter((other) => other !== side)];
    this.driver.adjust(() => {});
  }

  download(): void {
    const { file } = this.side;
    const name = file.name.replace(/\.gz$/, '');
    download(name.includes('.') ? name : `${name}.jsonl`, file);
  }

  playOn(): void {
    this.driver.move(({ playhead }) => this.#play(playhead.stepToPlayOn()));
  }

  resume(): void {
    this.driver.move(() => this.#play(Infinity));
  }

  askToCompare(): void {
    askForFile((file) =>
      loadLog(file.name, file).then((loaded) => this.#compareWith(loaded), this.#complain),
    );
  }

  stopComparing(): void {
    this.#stops.get('compare')?.();
    this.parting = undefined;
    this.sides = [this.side];
    this.inquiry = undefined;
    this.lead(this.side);
  }

  goToParting(): void {
    const places = this.parting?.kind === 'done' ? this.parting.result.places : [];
    this.driver.place((side) => {
      const { step = 0, brokenState } = places[side === this.sides[0] ? 0 : 1] ?? {};
      if (brokenState === undefined) {
        side.reel.playhead.goTo(step);
      } else {
        side.reel.goToFault(step, brokenState);
      }
    });
  }

  #play(step: number): void {
    this.props.onPlayOn(this.side.loaded, step).catch(this.#complain);
  }

  readonly #complain = (error: unknown): void => {
    this.driver.problem = messageOf(error);
    this.#onChange();
  };

  #compareWith(loaded: LoadedLog): void {
    this.driver.move(() => {
      const [one, other] = [this.side, openSide(loaded)];
      checkSameGame(one, other);
      this.sides = [one, other];
      this.inquiry = undefined;
      this.driver.sides = this.sides;
      this.#survey(other);
      this.#start(
        'compare',
        (jobs) => jobs.compare(one.file, other.file),
        (state) => {
          this.parting = state;
          if (state.kind === 'done') {
            const hasEnded = one.reel.timeline.last < (state.result.places[1]?.step ?? 0);
            this.lead(hasEnded ? other : one);
            this.goToParting();
          }
        },
      );
    });
  }

  /** Finds the notes and faults, which is quick, and then any damage. */
  #survey(side: Side): void {
    const job: Job<void> = async (jobs) => {
      side.marks = await jobs.marks(side.file);
      this.#onChange();
      side.flaw = (await jobs.damage(side.file)) ?? side.flaw;
    };
    this.#start(`survey ${this.#stops.size}`, job, (state) => {
      side.flaw = state.kind === 'failed' ? state.problem : side.flaw;
    });
  }

  /** It takes the place of any older job of that name. */
  #start<Result>(name: string, job: Job<Result>, tell: (state: JobState<Result>) => void): void {
    this.#stops.get(name)?.();
    const stop = startJob(job, (state) => {
      tell(state);
      this.#onChange();
    });
    this.#stops.set(name, stop);
  }
}
