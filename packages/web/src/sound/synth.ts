// Turns tables of tones into samples, a little at a time.
import type { ZZFX } from 'zzfx';

/** Enough for these sounds, at half the work. */
export const SAMPLE_RATE = 22_050;

/** A frame, so that each has at most one tone to make. */
const SLICE_GAP_MS = 17;
/** ZzFX counts a slide in units of this many hertz a second. */
const SLIDE_UNIT = 500;

/** ZzFX's shape and curve. A sine that is bent towards a square is softer than a true one. */
const WAVES = {
  sine: [0, 1],
  square: [0, 0.35],
  triangle: [1, 1],
  saw: [2, 1],
  noise: [4, 1],
} as const;

/** Times are in seconds. A tone is made in one go, so it should last under half a second. */
export interface Tone {
  readonly wave: keyof typeof WAVES;
  /** Its pitch, or for noise the pitch above which it is muffled. */
  readonly hz: number;
  /** Where it has slid to by its end. */
  readonly toHz?: number;
  readonly start?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly release: number;
  /** Beside the other tones of its sound. */
  readonly level?: number;
  /** How often its loudness flutters. Not for a tone that slides. */
  readonly flutterHz?: number;
}

export interface Recipe {
  /** Its loudest sample, of at most 1. */
  readonly peak: number;
  readonly tones: readonly Tone[];
}

function lengthOf({ attack = 0, hold = 0, release }: Tone): number {
  return attack + hold + release;
}

export function secondsOf({ tones }: Recipe): number {
  return Math.max(...tones.map((tone) => (tone.start ?? 0) + lengthOf(tone)));
}

export class Synth {
  readonly #zzfx: typeof ZZFX;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(zzfx: typeof ZZFX) {
    this.#zzfx = Object.assign(zzfx, { sampleRate: SAMPLE_RATE, volume: 1 });
  }

  /** Sounds are made in the order in which they are asked for. */
  render(recipe: Recipe): Promise<AudioBuffer> {
    const rendering = this.#queue.then(() => this.#mix(recipe));
    this.#queue = rendering;
    return rendering;
  }

  async #mix(recipe: Recipe): Promise<AudioBuffer> {
    const length = Math.ceil(secondsOf(recipe) * SAMPLE_RATE);
    const buffer = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
    const mix = buffer.getChannelData(0);
    for (const tone of recipe.tones) {
      await nextSlice();
      addTo(mix, this.#samplesOf(tone), Math.floor((tone.start ?? 0) * SAMPLE_RATE));
    }
    await nextSlice();
    scaleTo(mix, recipe.peak);
    return buffer;
  }

  #samplesOf(tone: Tone): number[] {
    const { wave, hz, toHz = hz, attack = 0, hold = 0, release, level = 1, flutterHz } = tone;
    const [shape, shapeCurve] = WAVES[wave];
    // In ZzFX's own order.
    const parameters = {
      level,
      randomness: 0,
      hz,
      attack,
      hold,
      release,
      shape,
      shapeCurve,
      slide: (toHz - hz) / lengthOf(tone) / SLIDE_UNIT,
      deltaSlide: 0,
      pitchJump: 0,
      pitchJumpTime: 0,
      repeatTime: flutterHz ? 1 / flutterHz : 0,
      noise: 0,
      modulation: 0,
      bitCrush: 0,
      delay: 0,
      sustainVolume: 1,
      decay: 0,
      tremolo: flutterHz ? 0.4 : 0,
      // A low-pass filter is negative, and cuts at twice its number.
      filter: wave === 'noise' ? -hz / 2 : 0,
    };
    return this.#zzfx.buildSamples(...Object.values(parameters));
  }
}

function nextSlice(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, SLICE_GAP_MS));
}

function addTo(mix: Float32Array, samples: readonly number[], offset: number): void {
  for (let index = 0; index < samples.length; index += 1) {
    mix[offset + index] = (mix[offset + index] ?? 0) + (samples[index] ?? 0);
  }
}

function scaleTo(mix: Float32Array, peak: number): void {
  let loudest = 0;
  for (let index = 0; index < mix.length; index += 1) {
    loudest = Math.max(loudest, Math.abs(mix[index] ?? 0));
  }
  for (let index = 0; index < mix.length; index += 1) {
    mix[index] = ((mix[index] ?? 0) * peak) / loudest;
  }
}
