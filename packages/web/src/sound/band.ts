// The instruments that the music is played on.
import type { Drum, Slot, Voice } from './score.ts';
import { type Recipe, SAMPLE_RATE, type Synth, type Tone } from './synth.ts';

/** Each pitch has a whole number of samples to a wave, so that a stretch of it loops cleanly. */
const VOICE_HZ = { melody: SAMPLE_RATE / 50, bass: SAMPLE_RATE / 200 };
const LOOP = { loop: true, loopStart: 200 / SAMPLE_RATE, loopEnd: 600 / SAMPLE_RATE };

const ATTACK_SECONDS = 0.006;
const RELEASE_SECONDS = 0.04;
/** A held note dies away towards this share of its loudness, at this pace. */
const SUSTAIN = { level: 0.5, seconds: 0.2 };

function steady(voice: Voice, wave: Tone['wave'], peak: number): Recipe {
  return { peak, tones: [{ wave, hz: VOICE_HZ[voice], hold: 0.03, release: 0.001 }] };
}

const INSTRUMENTS: Readonly<Record<Voice | Drum, Recipe>> = {
  melody: steady('melody', 'square', 0.13),
  bass: steady('bass', 'triangle', 0.22),
  h: { peak: 0.05, tones: [{ wave: 'noise', hz: 9000, release: 0.03 }] },
  k: { peak: 0.22, tones: [{ wave: 'sine', hz: 140, toHz: 45, release: 0.09 }] },
  s: { peak: 0.12, tones: [{ wave: 'noise', hz: 3500, release: 0.09 }] },
};

export class Band {
  readonly #buffers: ReadonlyMap<string, AudioBuffer>;

  private constructor(buffers: ReadonlyMap<string, AudioBuffer>) {
    this.#buffers = buffers;
  }

  static async assemble(synth: Synth): Promise<Band> {
    const rendering = Object.entries(INSTRUMENTS).map(
      async ([name, recipe]) => [name, await synth.render(recipe)] as const,
    );
    return new Band(new Map(await Promise.all(rendering)));
  }

  play({ notes, drum }: Slot, time: number, slotSeconds: number, output: AudioNode): void {
    for (const { voice, hz, slots } of notes) {
      const end = time + slots * slotSeconds;
      const options = { ...LOOP, playbackRate: hz / VOICE_HZ[voice] };
      const source = this.#source(voice, output, options);
      source.connect(envelope(output, time, end)).connect(output);
      source.start(time);
      source.stop(end);
    }
    if (drum) {
      const source = this.#source(drum, output);
      source.connect(output);
      source.start(time);
    }
  }

  #source(
    name: Voice | Drum,
    { context }: AudioNode,
    options: AudioBufferSourceOptions = {},
  ): AudioBufferSourceNode {
    return new AudioBufferSourceNode(context, { ...options, buffer: this.#buffers.get(name) });
  }
}

function envelope({ context }: AudioNode, start: number, end: number): GainNode {
  const node = new GainNode(context, { gain: 0 });
  node.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(1, start + ATTACK_SECONDS)
    .setTargetAtTime(SUSTAIN.level, start + ATTACK_SECONDS, SUSTAIN.seconds)
    .setTargetAtTime(0, end - RELEASE_SECONDS, RELEASE_SECONDS / 5);
  return node;
}
