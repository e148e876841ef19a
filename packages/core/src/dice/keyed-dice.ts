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
const LANES = 4;
const SMALL_RANGE = 0x3fff_ffff;

/** What `absorb` adds for an integer of up to 53 bits. It is the same for every lane. */
function offsetOf(value: number): number {
  return (Math.floor(value / WORD) + 0x9e3779b9) | 0;
}

/** Folds an integer into a hash, through MurmurHash3's finaliser. */
function absorb(hash: number, value: number, offset: number): number {
  let mixed = hash ^ value;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) + offset) | 0;
}

/** A label's lanes, and what the key of the step that last drew with it made of them. */
interface Labelled {
  readonly label: string;
  readonly seeded: Int32Array;
  readonly keyed: Int32Array;
  key: number;
}

function rekey(labelled: Labelled, key: number): void {
  const offset = offsetOf(key);
  for (let lane = 0; lane < LANES; lane += 1) {
    labelled.keyed[lane] = absorb(labelled.seeded[lane] as number, key, offset);
  }
  labelled.key = key;
}

/** Filled anew for each draw. */
const state = new Int32Array(LANES);

function draw(keyed: Int32Array, subject: number, repeat: number, sides: number): number {
  const subjectOffset = offsetOf(subject);
  const repeatOffset = offsetOf(repeat);
  for (let lane = 0; lane < LANES; lane += 1) {
    const hash = absorb(keyed[lane] as number, subject, subjectOffset);
    state[lane] = absorb(hash, repeat, repeatOffset);
  }
  const generator = xoroshiro128plusFromState(state as ArrayLike<number> as number[]);
  const highest = sides - 1;
  // The mask changes nothing, but lets the compiler divide as integers, which halves a draw's cost.
  return highest <= SMALL_RANGE
    ? uniformInt(generator, 0, highest & SMALL_RANGE)
    : uniformInt(generator, 0, highest);
}

export function keyedDice(seed: string): Dice {
  const byLabel = new Map<string, Labelled>();
  let last: Labelled | undefined;

  function add(label: string): Labelled {
    const seeded = new Int32Array(LANES).map((_, lane) => hashText(label, hashText(seed, lane)));
    const labelled = { label, seeded, keyed: new Int32Array(LANES), key: 0 };
    rekey(labelled, 0);
    byLabel.set(label, labelled);
    return labelled;
  }

  return (key, label, subject, repeat, sides) => {
    if (last?.label !== label) {
      last = byLabel.get(label) ?? add(label);
    }
    if (last.key !== key) {
      rekey(last, key);
    }
    return draw(last.keyed, subject, repeat, sides);
  };
}
