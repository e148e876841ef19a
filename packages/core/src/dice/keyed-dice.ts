// The mixing below is part of the log format: changing it makes every recorded draw wrong.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from '../hash.ts';

/**
 * A value from 0 to `sides - 1`, as a pure function of its arguments. `repeat` is how many times
 * this label and subject have already drawn in the step with this key.
 */
export type Dice = (
  key: number,
  label: string,
  subject: number,
  repeat: number,
  sides: number,
) => number;

const WORD = 0x1_0000_0000;

/** Folds an integer of up to 53 bits into a hash, through MurmurHash3's finaliser. */
function absorb(hash: number, value: number): number {
  let mixed = hash ^ value;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) + Math.floor(value / WORD) + 0x9e3779b9) | 0;
}

export function keyedDice(seed: string): Dice {
  const lanesByLabel = new Map<string, number[]>();

  function lanesOf(label: string): number[] {
    let lanes = lanesByLabel.get(label);
    if (!lanes) {
      lanes = [0, 1, 2, 3].map((lane) => hashText(label, hashText(seed, lane)) | 0);
      lanesByLabel.set(label, lanes);
    }
    return lanes;
  }

  return (key, label, subject, repeat, sides) => {
    const state = lanesOf(label).map((lane) => absorb(absorb(absorb(lane, key), subject), repeat));
    return uniformInt(xoroshiro128plusFromState(state), 0, sides - 1);
  };
}

/** Counts the draws of one step by label and subject, which gives each its `repeat`. */
export class RepeatCounter {
  readonly #counts = new Map<string, Map<number, number>>();

  next(label: string, subject: number): number {
    let bySubject = this.#counts.get(label);
    if (!bySubject) {
      bySubject = new Map();
      this.#counts.set(label, bySubject);
    }
    const repeat = bySubject.get(subject) ?? 0;
    bySubject.set(subject, repeat + 1);
    return repeat;
  }
}
