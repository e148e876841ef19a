import type { Effect } from '@runelog/player';

type Listener = (effects: readonly Effect[]) => void;

/** Carries what has just happened from a game or a replay to the canvas and the speakers. */
export class EffectFeed {
  readonly #listeners = new Set<Listener>();

  emit(effects: readonly Effect[]): void {
    const felt = effects.filter(({ sound, at }) => sound || at);
    for (const listener of felt.length > 0 ? this.#listeners : []) {
      listener(felt);
    }
  }

  /** Returns the function that stops listening. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
