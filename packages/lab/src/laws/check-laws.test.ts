import { describe, expect, it } from 'vitest';
import { checkLaws } from '../for-tests.ts';
import { deciding, evolving, sound } from '../testing/purses.ts';
import { LAWS } from './laws.ts';

const gain = (step, amount) => step.emit({ type: 'gained', amount });
const counter = (count) => () => ++count;

/** Keeps something that it needs beside the state, where a resumed run does not find it. */
function withHiddenCache() {
  const polished = new WeakSet();
  return deciding('hoard', (step, command) => {
    const { hoard } = step.state;
    if (hoard.length > 0 && !polished.has(hoard.at(-1))) {
      gain(step, 1);
    }
    sound.decide(step, command);
    polished.add(step.state.hoard.at(-1));
  });
}

const BREAKERS = [
  [
    'the invariants hold',
    'solvent',
    deciding('hoard', (step) => gain(step, -step.state.coins - 1)),
  ],
  [
    'decide and view do not mutate',
    'read only',
    deciding('hoard', (step) => void step.state.coins++),
  ],
  [
    'decide and view do not mutate',
    'view throws',
    { ...sound, view: (state) => ({ panels: state.hoard.splice(0, 0, 1) }) },
  ],
  [
    'the state survives JSON',
    'state.seen is not JSON: it is a Set',
    evolving((state, { type }) => type === 'hoarded' && Object.assign(state, { seen: new Set() })),
  ],
  [
    'a refusal changes nothing',
    'came after an event',
    deciding('bet', (step) => gain(step, 1) ?? 'No.'),
  ],
  ['each legal command is accepted', '"hoard" is then legal', deciding('hoard', () => 'No.')],
  [
    'each legal command is accepted',
    'it throws',
    deciding('bet', (step) => step.state.missing.member),
  ],
  [
    'each legal command is accepted',
    'empty while the game is on',
    { ...sound, legal: (state) => (state.hoard.length > 0 ? [] : sound.legal(state)) },
  ],
  [
    'the same seed and commands',
    'Math.random',
    deciding('hoard', (step) => gain(step, Math.random() < 2 ? 1 : 0)),
  ],
  [
    'the same seed and commands',
    'two logs of it differ',
    ((next) => deciding('hoard', (step) => gain(step, next())))(counter(0)),
  ],
  [
    'the fold equals the live state',
    'best.gems: 1 -> 2',
    evolving(
      (state, { type }) => type === 'hoarded' && Object.assign(state, { best: state.hoard[0] }),
    ),
  ],
  ['every prefix and checkpoint resumes', 'it goes otherwise', withHiddenCache()],
  [
    'every event narrates',
    'no words for "polished"',
    { ...sound, narrate: ({ type }) => (type === 'polished' ? undefined : type) },
  ],
  [
    'every event narrates and every state draws',
    'view throws',
    { ...sound, view: (state) => ({ panels: state.coins < 150 ? [] : state.missing.panels }) },
  ],
];

describe('the laws', () => {
  it('all hold for a sound game', () => {
    expect(checkLaws(sound)).toEqual(Object.keys(LAWS));
  });

  it.each(BREAKERS)('"%s" fails with: %s', (law, detail, game) => {
    expect(() => checkLaws(game)).toThrow(new RegExp(`breaks the law "${law}[^]*${detail}`));
  });

  it('can each fail', () => {
    expect(
      Object.keys(LAWS).filter((name) => !BREAKERS.some(([law]) => name.startsWith(law))),
    ).toEqual([]);
  });

  it('give a shrunk case', () => {
    expect(() => checkLaws(BREAKERS[0][2])).toThrow(/From a new game, with the seed "0": hoard$/);
  });
});
