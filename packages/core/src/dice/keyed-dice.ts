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

type Lanes = [number, number, number, number];

/** A label's lanes, and what the key of the step that last drew with it made of them. */
interface Labelled {
  readonly seeded: Lanes;
  key: number;
  keyed: Lanes;
}

function absorbInto(lanes: Lanes, value: number): Lanes {
  return [
    absorb(lanes[0], value),
    absorb(lanes[1], value),
    absorb(lanes[2], value),
    absorb(lanes[3], value),
  ];
}

export function keyedDice(seed: string): Dice {
  const byLabel = new Map<string, Labelled>();

  function add(label: string): Labelled {
    const seeded = [0, 1, 2, 3].map((lane) => hashText(label, hashText(seed, lane)) | 0) as Lanes;
    const labelled = { seeded, key: 0, keyed: absorbInto(seeded, 0) };
    byLabel.set(label, labelled);
    return labelled;
  }

  return (key, label, subject, repeat, sides) => {
    const labelled = byLabel.get(label) ?? add(label);
    if (labelled.key !== key) {
      labelled.key = key;
      labelled.keyed = absorbInto(labelled.seeded, key);
    }
    const state = absorbInto(absorbInto(labelled.keyed, subject), repeat);
    return uniformInt(xoroshiro128plusFromState(state), 0, sides - 1);
  };
}
