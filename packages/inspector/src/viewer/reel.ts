import { type Game, type Log, sameJson } from '@runelog/core';
import type { Cause } from '../causes.ts';
import { eventsOf } from '../wording.ts';
import { Jumps } from './jumps.ts';
import { Landmarks } from './landmarks.ts';
import { Playhead } from './playhead.ts';
import { Timeline } from './timeline.ts';
import { Transport } from './transport.ts';

/** Short enough for every tick of a game to be shown. */
const FRAME_MS = 8;

/** A finished log with all that moves through it. A seek is quick, or throws `FarStep`. */
export class Reel {
  readonly landmarks: Landmarks;
  readonly timeline: Timeline;
  readonly playhead: Playhead;
  readonly transport: Transport;
  readonly jumps: Jumps;

  constructor(log: Log, game: Game) {
    this.landmarks = new Landmarks(log, game);
    this.timeline = new Timeline(log, game, (n) => this.landmarks.near(n));
    this.playhead = new Playhead(this.timeline, this.timeline.first);
    this.transport = new Transport(this.playhead, false, FRAME_MS);
    this.jumps = new Jumps(this.playhead, this.transport);
  }

  /** Goes as near to the other's place as this log allows. */
  follow({ playhead: leader }: Reel): void {
    const { playhead } = this;
    const { stop, take, event } = leader;
    playhead.goTo(stop.n, stop.n > this.timeline.last ? Infinity : stop.takes.indexOf(take));
    if (playhead.stop.n === stop.n && event !== undefined && playhead.take.messages[event]) {
      playhead.event = event;
    }
  }

  /** Goes to the event itself. */
  goToCause({ step, isFault, event }: Cause): void {
    const { playhead } = this;
    playhead.goTo(step);
    const indexes = playhead.stop.takes.map(({ record }) =>
      isFault === (record.kind === 'fault')
        ? eventsOf(record).findIndex((other) => sameJson(other, event))
        : -1,
    );
    const take = indexes.findIndex((index) => index >= 0);
    playhead.goTo(step, take);
    playhead.event = indexes[take];
  }

  /** Goes to the fault after this step that left this world. */
  goToFault(n: number, state: unknown): void {
    this.playhead.goTo(n);
    const take = this.playhead.stop.takes.findIndex(
      ({ record, states }) => record.kind === 'fault' && sameJson(states.at(-1), state),
    );
    this.playhead.goTo(n, take);
  }
}
