/** The mix may be this many times too loud, and still be rounded off and not cut. */
const HEADROOM = 4;
const CEILING = 0.95;
const CURVE_POINTS = 1025;
const GLIDE_SECONDS = 0.02;

/** Nearly straight for all but the loudest moments, and never beyond the ceiling. */
function softLimit(): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: CURVE_POINTS }, (_, index) => {
    const input = HEADROOM * ((2 * index) / (CURVE_POINTS - 1) - 1);
    return CEILING * Math.tanh(input / CEILING);
  });
}

/** One input of the mixer, with its own volume. */
export class Channel {
  readonly input: GainNode;
  #percent: number | undefined;

  constructor(output: AudioNode) {
    this.input = new GainNode(output.context, { gain: 0 });
    this.input.connect(output);
  }

  setVolume(percent: number): void {
    // Equal steps of gain would sound large at the bottom, and small at the top.
    const gain = (percent / 100) ** 1.5 / HEADROOM;
    if (this.#percent === undefined) {
      this.input.gain.value = gain;
    } else if (percent !== this.#percent) {
      this.input.gain.setTargetAtTime(gain, this.input.context.currentTime, GLIDE_SECONDS);
    }
    this.#percent = percent;
  }
}

export function mixerOn(context: BaseAudioContext): { sound: Channel; music: Channel } {
  const limiter = new WaveShaperNode(context, { curve: softLimit() });
  limiter.connect(context.destination);
  return { sound: new Channel(limiter), music: new Channel(limiter) };
}
