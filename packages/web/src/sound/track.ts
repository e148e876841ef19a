import type { Band } from './band.ts';
import { SLOTS_PER_BAR, type Slot, scoreOf } from './score.ts';
import type { Song } from './songs.ts';

const FADE_SECONDS = 1.2;
/** Time for the first note to reach the audio thread. */
const LEAD_SECONDS = 0.03;

/** A song that loops, fades in and out, and comes back at the bar where it left off. */
export class Track {
  readonly #band: Band;
  readonly #score: readonly Slot[];
  readonly #slotSeconds: number;
  readonly #fader: GainNode;
  #next = { slot: 0, time: 0 };
  #silentFrom = 0;

  constructor(song: Song, band: Band, output: AudioNode) {
    this.#band = band;
    this.#score = scoreOf(song);
    this.#slotSeconds = 60 / song.beatsPerMinute / 2;
    this.#fader = new GainNode(output.context, { gain: 0 });
    this.#fader.connect(output);
  }

  get isHeard(): boolean {
    return this.#now < this.#silentFrom;
  }

  get #now(): number {
    return this.#fader.context.currentTime;
  }

  fadeIn(): void {
    if (!this.isHeard) {
      const { slot } = this.#next;
      this.#next = { slot: slot - (slot % SLOTS_PER_BAR), time: this.#now + LEAD_SECONDS };
    }
    this.#silentFrom = Infinity;
    this.#fadeTo(1);
  }

  fadeOut(): void {
    this.#silentFrom = this.#now + FADE_SECONDS;
    this.#fadeTo(0);
  }

  /** Hands over the notes of the next `seconds`. After a stall it goes on, and does not catch up. */
  scheduleAhead(seconds: number): void {
    const until = Math.min(this.#now + seconds, this.#silentFrom);
    let { slot, time } = this.#next;
    for (time = Math.max(time, this.#now); time < until; time += this.#slotSeconds) {
      this.#band.play(this.#score[slot] ?? { notes: [] }, time, this.#slotSeconds, this.#fader);
      slot = (slot + 1) % this.#score.length;
    }
    this.#next = { slot, time };
  }

  #fadeTo(gain: number): void {
    this.#fader.gain.setTargetAtTime(gain, this.#now, FADE_SECONDS / 4);
  }
}
