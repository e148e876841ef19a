import type { Board, Sound } from '@runelog/core';
import type { Effect } from '@runelog/player';
import { type Placement, placementOf } from './placement.ts';
import { RECIPES } from './recipes.ts';
import type { Synth } from './synth.ts';

const MOST_VOICES = 6;
const LEAST_GAP_SECONDS = 0.08;
/** How much of a sound has passed before it may start again. */
const GAP_SHARE = 0.4;
const QUIETEST_GAIN = 0.08;
/** Either way, as shares of the pitch and of the loudness. */
const PITCH_VARIATION = 0.04;
const GAIN_VARIATION = 0.1;

function varied(share: number): number {
  return 1 + share * (2 * Math.random() - 1);
}

/** Plays effects, and leaves some out when there are too many to tell apart. */
export class EffectPlayer {
  /** Until then, a sound that is not yet made is left out. */
  readonly ready: Promise<unknown>;
  readonly #output: AudioNode;
  readonly #buffers = new Map<Sound, AudioBuffer>();
  readonly #notBefore = new Map<Sound, number>();
  #voiceEnds: number[] = [];

  constructor(synth: Synth, output: AudioNode) {
    this.#output = output;
    this.ready = Promise.all(
      Object.entries(RECIPES).map(async ([sound, recipe]) =>
        this.#buffers.set(sound as Sound, await synth.render(recipe)),
      ),
    );
  }

  play(effects: readonly Effect[], board: Board | undefined): void {
    const nearestFirst = effects
      .flatMap(({ sound, at, heardAt = at }) =>
        sound ? [{ sound, ...placementOf(heardAt, board) }] : [],
      )
      .sort((one, other) => other.gain - one.gain);
    for (const { sound, ...placement } of nearestFirst) {
      this.#offer(sound, placement);
    }
  }

  #offer(sound: Sound, { pan, gain }: Placement): void {
    const now = this.#output.context.currentTime;
    const buffer = this.#buffers.get(sound);
    if (!buffer || now < (this.#notBefore.get(sound) ?? 0)) {
      return;
    }
    this.#voiceEnds = this.#voiceEnds.filter((end) => end > now);
    const voices = this.#voiceEnds.length;
    if (RECIPES[sound].isSignal) {
      this.#start(buffer, 1, { pan, gain: 1 });
    } else if (voices < MOST_VOICES && gain >= QUIETEST_GAIN) {
      const share = varied(GAIN_VARIATION) / Math.sqrt(1 + voices / 2);
      this.#start(buffer, varied(PITCH_VARIATION), { pan, gain: gain * share });
    } else {
      return;
    }
    this.#voiceEnds.push(now + buffer.duration);
    this.#notBefore.set(sound, now + Math.max(LEAST_GAP_SECONDS, buffer.duration * GAP_SHARE));
  }

  #start(buffer: AudioBuffer, playbackRate: number, { pan, gain }: Placement): void {
    const { context } = this.#output;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const panner = new StereoPannerNode(context, { pan });
    source.connect(new GainNode(context, { gain })).connect(panner).connect(this.#output);
    source.addEventListener('ended', () => panner.disconnect());
    source.start();
  }
}
