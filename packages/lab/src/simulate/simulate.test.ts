import { describe, expect, it } from 'vitest';
import { GamesCsv, runJob, simulate } from '../index.ts';
import { deciding, sound } from '../testing/purses.ts';
import { Distribution, pairedChange, proportion } from './figures.ts';

/** One flip decides it. */
const toss = (percent) => ({
  ...deciding('flip', (step) => {
    step.emit({ type: 'gained', amount: step.chance('heads', 0, percent) ? 1 : -1 });
  }),
  outcome: ({ coins }) => ({ 9: 'lost', 10: 'playing', 11: 'won' })[coins],
  causeOfLoss: () => 'tails',
});

describe('simulate', () => {
  it('sums the games up', async () => {
    const report = await simulate(toss(30), { games: 2000 });
    expect(report).toMatchObject({
      bot: 'patient',
      games: 2000,
      unfinished: 0,
      steps: 2000,
      causes: [{ cause: 'tails', games: report.lost }],
    });
    expect(report.winRate.low).toBeLessThan(0.3);
    expect(report.winRate.high).toBeGreaterThan(0.3);
    expect(report.scores.coins.histogram.map(({ count }) => count)).toEqual([
      report.lost,
      0,
      report.won,
    ]);
  });

  it('pairs the seeds, so that a small change stands out', async () => {
    const { winRate, against, difference } = await simulate(toss(50), {
      games: 1000,
      against: toss(52),
    });
    expect(against.winRate.low).toBeLessThan(winRate.high);
    expect(difference).toMatchObject({ lost: 0, gained: against.won - winRate.value * 1000 });
    expect(difference.winRate.low).toBeGreaterThan(0);
  });

  it('counts a game that goes on too long, or keeps faulting, as unfinished', async () => {
    expect(await simulate(sound, { games: 3, steps: 5 })).toMatchObject({
      unfinished: 3,
      steps: 15,
    });
    const broken = deciding('flip', (step) => step.state.missing.member);
    expect(await simulate(broken, { games: 2 })).toMatchObject({
      unfinished: 2,
      faulty: { games: 2, seed: '1-1', problem: expect.stringContaining('"flip" hit a fault') },
    });
  });

  it('gives a bot no second life after a fault', async () => {
    const fatal = { ...toss(50), invariants: { alive: ({ coins }) => coins >= 10 } };
    const [flawed, { won }] = [
      await simulate(fatal, { games: 100 }),
      await simulate(toss(50), { games: 100 }),
    ];
    expect(flawed).toMatchObject({ won, lost: 0, faulty: { games: 100 - won } });
  });

  it('says when a bot is stuck, or speaks no command', async () => {
    const playing = (command) =>
      simulate({ ...sound, bots: { odd: () => () => command } }, { games: 1 });
    expect((await playing(['bet', 'low', 99])).faulty.problem).toContain(
      'gave up when "bet low 99" was refused',
    );
    await expect(playing(['flipp'])).rejects.toThrow(/The bot odd failed.*Did you mean "flip"/);
  });

  it('names a figure that is no number', async () => {
    const game = { ...sound, stats: () => ({ ratio: 1 / 0 }) };
    await expect(simulate(game, { games: 1 })).rejects.toThrow('give Infinity for "ratio"');
  });

  it('names the seed on which a bot throws', async () => {
    const game = { ...sound, bots: { clumsy: () => (state) => state.missing.member } };
    await expect(simulate(game, { games: 1, seed: 's' })).rejects.toThrow(
      'The bot clumsy failed, with the seed s-1',
    );
  });

  it('gives what is done when it is stopped', async () => {
    const stopper = new AbortController();
    const { games } = await simulate(sound, {
      games: 1000,
      signal: stopper.signal,
      onGames: () => stopper.abort(),
    });
    expect(games).toBe(1);
  });
});

describe('figures', () => {
  const ends = ({ low, high }) => [low, high].map((end) => Number(end.toFixed(4)));

  it("give Wilson's interval", () => {
    expect(ends(proportion(50, 100))).toEqual([0.4038, 0.5962]);
    expect(ends(proportion(0, 10))).toEqual([0, 0.2775]);
  });

  it('give a paired interval that is not empty when no pair differs', () => {
    expect(ends(pairedChange(0, 0, 98))).toEqual([-0.0196, 0.0196]);
  });

  it('give the mean, the median, and a histogram with round edges that loses nothing', () => {
    const distribution = new Distribution();
    for (const value of [-7, 3, 3, 40, 111]) {
      distribution.add(value);
    }
    const { mean, median, histogram } = distribution.spread;
    expect([mean.value, median]).toEqual([30, 3]);
    expect(histogram.map(({ from, count }) => `${from}:${count}`).join(' ')).toBe(
      '-20:1 0:2 20:0 40:1 60:0 80:0 100:1',
    );
  });
});

it('CSV keeps text from becoming a formula, and numbers as numbers', () => {
  const result = {
    seed: '=1+1',
    outcome: 'lost',
    steps: 2,

    cause: 'a, "b"\n',
    scores: { gold: -5 },
  };
  const csv = new GamesCsv();
  expect([...csv.lines([result]), ...csv.lines([result]).slice(1)]).toEqual([
    'seed,outcome,steps,problem,cause,score_gold',
    `'=1+1,lost,2,,"a, ""b""\\u000a",-5`,
  ]);
});

it.each([{ version: 2 }, { digest: 'other' }, { game: 'other' }])(
  'a job for other rules is refused: %j',
  (change) => {
    const id = { game: 'purse', version: 1, digest: 'mine' };
    const batch = { kind: 'games', bot: 'random', seed: '1', first: 1, count: 1 };
    expect(runJob([{ id, game: sound }], { rules: id, batch }).result.games).toHaveLength(1);
    expect(runJob([{ id, game: sound }], { rules: { ...id, ...change }, batch }).refusal).toContain(
      'refused the job',
    );
  },
);
