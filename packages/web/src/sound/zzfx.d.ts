declare module 'zzfx' {
  export const ZZFX: {
    volume: number;
    sampleRate: number;
    /** Made as the module loads. */
    readonly audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
  };
}
