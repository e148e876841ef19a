import type { Music } from '@runelog/core';
import { Band } from './band.ts';
import { SONGS } from './songs.ts';
import type { Synth } from './synth.ts';
import { Track } from './track.ts';

const TICK_MS = 100;
const LOOKAHEAD_SECONDS = 0.4;

const BY_URGENCY: readonly (Music | undefined)[] = ['calm', 'journey', 'battle', 'boss', undefined];
/** How long a mood must last to be followed. Danger and silence come sooner than calm returns. */
const PATIENCE_SECONDS = { rising: 0.6, falling: 3 };

/** Follows the mood from song to song. It has a timer only while there is something to hear. */
export class MusicPlayer {
  readonly ready: Promise<void>;
  readonly #output: AudioNode;
  readonly #tracks = new Map<Music | undefined, Track>();
  #playing: Music | undefined;
  #wanted: Music | undefined;
  #wantedSince = 0;
  #isOn = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(synth: Synth, output: AudioNode) {
    this.#output = output;
    this.ready = Band.assemble(synth).then((band) => {
      for (const [mood, song] of Object.entries(SONGS)) {
        this.#tracks.set(mood as Music, new Track(song, band, output));
      }
      this.#tick();
    });
  }

  /** While it is off it does nothing at all, and keeps its place. */
  follow(mood: Music | undefined, isOn: boolean): void {
    if (mood !== this.#wanted || isOn !== this.#isOn) {
      this.#wanted = mood;
      this.#wantedSince = this.#output.context.currentTime;
      this.#isOn = isOn;
      this.#tick();
    }
  }

  #tick(): void {
    clearTimeout(this.#timer);
    if (!this.#isOn || this.#tracks.size === 0) {
      return;
    }
    if (this.#isChangeDue()) {
      this.#tracks.get(this.#playing)?.fadeOut();
      this.#tracks.get(this.#wanted)?.fadeIn();
      this.#playing = this.#wanted;
    }
    const heard = [...this.#tracks.values()].filter((track) => track.isHeard);
    for (const track of heard) {
      track.scheduleAhead(LOOKAHEAD_SECONDS);
    }
    if (heard.length > 0 || this.#wanted !== this.#playing) {
      this.#timer = setTimeout(() => this.#tick(), TICK_MS);
    }
  }

  #isChangeDue(): boolean {
    const isRising = BY_URGENCY.indexOf(this.#wanted) > BY_URGENCY.indexOf(this.#playing);
    const waited = this.#output.context.currentTime - this.#wantedSince;
    const patience = PATIENCE_SECONDS[isRising ? 'rising' : 'falling'];
    return this.#wanted !== this.#playing && (!this.#playing || waited >= patience);
  }
}
