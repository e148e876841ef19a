import type { Music, Scene } from '@runelog/core';
import type { Effect, Settings } from '@runelog/player';
import { EffectPlayer } from './effect-player.ts';
import { mixerOn } from './mixer.ts';
import { MusicPlayer } from './music-player.ts';
import { Synth } from './synth.ts';

type Volumes = Pick<Settings, 'soundVolume' | 'musicVolume'>;

interface Audio extends ReturnType<typeof mixerOn> {
  readonly context: AudioContext;
  readonly synth: Synth;
}

/** Nothing is loaded, made or played until the player has acted and a volume is above 0. */
export class Speakers {
  #volumes: Volumes = { soundVolume: 0, musicVolume: 0 };
  #mood: Music | undefined;
  #isAwake = false;
  #isRunning = false;
  #loading: Promise<void> | undefined;
  #audio: Audio | undefined;
  #effects: EffectPlayer | undefined;
  #music: MusicPlayer | undefined;

  /** Call on a key or a click: a browser makes no sound before one. */
  wake(): void {
    // Escape, a modifier and the start of a touch do not count as acting.
    if (!this.#isAwake && navigator.userActivation?.hasBeenActive !== false) {
      this.#isAwake = true;
      document.addEventListener('visibilitychange', () => this.#update());
      this.#update();
    } else if (this.#isRunning && this.#audio?.context.state !== 'running') {
      // Some browsers start, or go on after an interruption, only inside such an event.
      this.#audio?.context.resume().catch(ignore);
    }
  }

  setVolumes({ soundVolume, musicVolume }: Volumes): void {
    this.#volumes = { soundVolume, musicVolume };
    this.#update();
  }

  /** Each is placed by where it is on the scene's board. */
  play(effects: readonly Effect[], scene: Scene | undefined): void {
    if (this.#isRunning && this.#volumes.soundVolume > 0) {
      this.#effects?.play(effects, scene?.board);
    }
  }

  /** Called on every frame. `undefined` is silence. */
  setMusic(music: Music | undefined): void {
    this.#mood = music;
    this.#update();
  }

  #update(): void {
    const { soundVolume, musicVolume } = this.#volumes;
    const shouldRun = this.#isAwake && !document.hidden && soundVolume + musicVolume > 0;
    if (this.#audio) {
      this.#setRunning(this.#audio.context, shouldRun);
      this.#updatePlayers(this.#audio);
    } else if (shouldRun) {
      this.#loading ??= this.#load();
    }
  }

  async #load(): Promise<void> {
    // Loading it opens the audio device. A browser that has none plays in silence.
    const library = await import('zzfx').catch(ignore);
    if (library) {
      const context = library.ZZFX.audioContext;
      this.#audio = { context, synth: new Synth(library.ZZFX), ...mixerOn(context) };
      this.#update();
    }
  }

  #setRunning(context: AudioContext, isRunning: boolean): void {
    if (isRunning !== this.#isRunning) {
      this.#isRunning = isRunning;
      (isRunning ? context.resume() : context.suspend()).catch(ignore);
    }
  }

  #updatePlayers({ synth, sound, music }: Audio): void {
    const { soundVolume, musicVolume } = this.#volumes;
    sound.setVolume(soundVolume);
    music.setVolume(musicVolume);
    if (musicVolume > 0) {
      this.#music ??= new MusicPlayer(synth, music.input);
    }
    if (soundVolume > 0) {
      this.#effects ??= new EffectPlayer(synth, sound.input);
    }
    this.#music?.follow(this.#mood, this.#isRunning && musicVolume > 0);
  }
}

/** The lack of sound is no reason to stop a game. */
function ignore(): undefined {
  return undefined;
}
