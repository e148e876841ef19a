import { logOf, purse, record, times } from '@runelog/core/testing';
import { verify } from '@runelog/inspector';
import { describe, expect, it } from 'vitest';
import { Corpus, coverageLines, fuzz, runBatch } from '../index.ts';
import { deciding, evolving, sound } from '../testing/purses.ts';

const runs = 300;
const gain = (step, amount) => step.emit({ type: 'gained', amount });

/** Breaks only late in a game, where short runs from the start never get. */
const DEEP = deciding('hoard', (step, command) =>
  step.state.flips > 250 ? gain(step, -999) : sound.decide(step, command),
);

describe('fuzzing', () => {
  it('finds nothing in a sound game, and says what it did not reach', async () => {
    const game = {
      ...sound,
      eventTypes: ['flipped', 'struckByLightning'],
      chances: [['lightning', 1]],
    };
    const report = await fuzz(game, { runs });
    expect(report).toMatchObject({ runs, finds: [], gaps: { events: ['struckByLightning'] } });
    expect(coverageLines(game, report).slice(-2)).toEqual([
      'Reached 5 of 6 event types. Never reached: struckByLightning.',
      'Reached 2 of 4 sides of chances. Never reached: lightning 1% succeeding, lightning 1% failing.',
    ]);
  });

  it('tells finds apart, and shrinks each', async () => {
    const { finds } = await fuzz(purse, { runs: 1000 });
    expect(finds.map(({ problem, commands }) => [problem, commands]).sort()).toEqual([
      ['Broken invariant solvent', ['overdraw']],
      ['tripped', ['trip']],
    ]);
  });

  it("starts from deep in the bots' games, or in a corpus", async () => {
    const botless = { ...DEEP, bots: {} };
    const corpus = new Corpus(botless, '1');
    corpus.addLog(logOf(record(botless, times(400, 'flip'))));
    const count = async (game, options) =>
      (await fuzz(game, { runs: 100, ...options })).finds.length;
    expect([
      await count(botless),
      await count(DEEP),
      await count(botless, { corpus: corpus.trails }),
    ]).toEqual([0, 1, 1]);
  });

  it.each([
    ['an invariant', DEEP, 'solvent'],
    [
      'Math.random',
      deciding('hoard', (step) => gain(step, Math.random() < 2 ? 1 : 0)),
      'Math.random',
    ],
    [
      'a hidden counter',
      ((count) => deciding('hoard', (step) => gain(step, ++count)))(0),
      'gave different results',
    ],
    [
      'Math.random in step 0',
      { ...sound, start: (step) => gain(step, Math.random() < 2 ? 10 : 0) },
      'the world calls Math.random',
    ],
    [
      'a hole in the board',
      {
        ...sound,
        view: ({ hoard }) => ({
          panels: [],
          board: {
            tiles: [[{ 0: { glyph: '.' } }[hoard.length]]],
            sprites: [],
            focus: { x: 0, y: 0 },
          },
        }),
      },
      'board.tiles.0.0 cannot be drawn',
    ],
    ['a mutation', deciding('hoard', (step) => void step.state.coins++), 'read only'],
    ['a legal command that is refused', deciding('hoard', () => 'No.'), 'legal lists a "hoard"'],
    [
      'a dead end',
      { ...sound, legal: (state) => (state.hoard.length > 1 ? [] : sound.legal(state)) },
      'legal is empty',
    ],
    [
      'a state that is not JSON',
      evolving(
        (state, { type }) => type === 'polished' && Object.assign(state, { when: new Map() }),
      ),
      'it is a Map',
    ],
    [
      'a view that throws',
      {
        ...sound,
        view: (state) => ({ panels: state.hoard.length < 2 ? [] : state.missing.panels }),
      },
      'view throws',
    ],
    [
      'an event with no words',
      { ...sound, narrate: ({ type }) => (type === 'left' ? '' : type) },
      'no words for "left"',
    ],
  ])(
    'writes %s as a log that verify fails, and passes once it is mended',
    async (_name, game, problem) => {
      const { finds } = await fuzz(game, { runs });
      const find = finds.find((found) => found.problem.includes(problem));
      expect(find, JSON.stringify(finds.map((found) => found.problem))).toBeDefined();
      expect(verify(logOf(find.log), game).ok).toBe(false);
      if (!/random|results|legal lists/.test(problem)) {
        expect(verify(logOf(find.log), sound).ok).toBe(true);
      }
    },
  );

  it('gives the same report however the batches are scheduled', async () => {
    const backwards = {
      capacity: 8,
      run: (game, batch) =>
        new Promise((resolve) =>
          setTimeout(() => resolve(runBatch(game, batch)), batch.seed === '1-0' ? 50 : 0),
        ),
    };
    expect(await fuzz(purse, { runs: 2100, runner: backwards })).toEqual(
      await fuzz(purse, { runs: 2100 }),
    );
  });
});
