import { describe, expect, it } from 'vitest';
import { checkGame, checkState, keyedDice, Simulation } from '../index.ts';
import { purse } from '../testing/index.ts';

function started(game, mode) {
  const simulation = new Simulation(game, { seed: 'test', mode });
  simulation.start();
  return simulation;
}

const deciding = (decide) => ({ ...purse, decide });

describe.each(['frozen', 'private'])('a %s world', (mode) => {
  it('shows the rules each event as soon as it is emitted', () => {
    const seen = [];
    const game = deciding((step) => {
      step.emit({ type: 'gained', amount: 5 });
      seen.push(step.state.coins);
    });
    started(game, mode).play(['flip']);
    expect(seen).toEqual([15]);
  });

  it('never lets an event alias the state', () => {
    const simulation = started(purse, mode);
    const { events } = simulation.play(['hoard']);
    expect(events[0]).toEqual({ type: 'hoarded', chest: { gems: 1 } });
    expect(simulation.state.hoard).toEqual([{ gems: 2 }]);
  });

  it.each([
    ['an exception', 'trip', 'tripped'],
    ['a broken invariant', 'overdraw', 'Broken invariant solvent'],
  ])('undoes %s, however long the run', (_name, verb, message) => {
    const simulation = started(purse, mode);
    for (const flips of [0, 1, 3000]) {
      for (let flip = 0; flip < flips; flip += 1) {
        simulation.play(['flip']);
      }
      const before = structuredClone(simulation.state);
      expect(simulation.play([verb])).toMatchObject({ kind: 'fault', message });
      expect(simulation.state).toEqual(before);
    }
  });

  it('spends a key on a fault and none on a refusal', () => {
    const simulation = started(purse, mode);
    simulation.play(['bet', 'low', 99]);
    expect(simulation).toMatchObject({ n: 0, key: 0 });
    simulation.play(['trip']);
    simulation.play(['flip']);
    expect(simulation).toMatchObject({ n: 1, key: 2 });
  });

  it('refuses all commands once the game is over', () => {
    const simulation = started(purse, mode);
    simulation.play(['leave']);
    expect(simulation.play(['flip'])).toEqual({ kind: 'refused', reason: 'The game is over.' });
  });

  it.each([
    [
      'a refusal after a draw',
      (step) => `${step.roll('die', 0, 6)}`,
      'came after an event or a draw',
    ],
    [
      'NaN in an event',
      (step) => step.emit({ type: 'gained', amount: 0 / 0 }),
      'gained.amount is not JSON',
    ],
    [
      'a Map in an event',
      (step) => step.emit({ type: 'hoarded', chest: new Map() }),
      'it is a Map',
    ],
    ['an event with no type', (step) => step.emit({}), 'string "type"'],
    ['a pick from nothing', (step) => step.pick('prize', 0, []), 'sides from 1'],
    ['a fractional chance', (step) => step.chance('hit', 0, 0.5), 'whole percentage'],
    ['a fractional subject', (step) => step.roll('die', 0.5, 6), 'integer subject'],
  ])('treats %s as a fault', (_name, decide, message) => {
    expect(started(deciding(decide), mode).play(['flip']).message).toContain(message);
  });

  it('stops a step that never ends', () => {
    const game = deciding((step) => {
      while (step.roll('die', 0, 6) < 6) {}
    });
    expect(started(game, mode).play(['flip']).message).toBe('A step drew more than 20000 times');
  });
});

describe('a frozen world', () => {
  it('leaves earlier states as they were', () => {
    const simulation = started(purse, 'frozen');
    const before = simulation.state;
    simulation.play(['hoard']);
    expect(before.hoard).toEqual([]);
  });

  it('makes a fault of rules that change the state themselves', () => {
    const game = deciding((step) => {
      step.state.coins = 0;
    });
    expect(started(game, 'frozen').play(['flip']).kind).toBe('fault');
  });
});

describe('draws', () => {
  const drawsOf = (decide) => started(deciding(decide)).play(['flip']).draws;

  it('are recorded with the event that they precede, and a chance with its threshold', () => {
    const dice = keyedDice('test');
    const draws = drawsOf((step) => {
      step.roll('die', 7, 6);
      step.emit({ type: 'flipped' });
      step.chance('die', 7, 30);
    });
    expect(draws).toEqual([
      [0, 'die', 7, 6, dice(1, 'die', 7, 0, 6)],
      [1, 'die', 7, 100, dice(1, 'die', 7, 1, 100), 30],
    ]);
  });

  it('are not shifted by a draw for another label or subject', () => {
    const [alone] = drawsOf((step) => step.roll('die', 1, 1e9));
    const among = drawsOf((step) => [
      step.roll('new', 1, 6),
      step.roll('die', 2, 6),
      step.roll('die', 1, 1e9),
    ]);
    expect(among[2]).toEqual(alone);
  });

  it('succeed on a roll under the percentage, and not on one equal to it', () => {
    const roll = keyedDice('test')(1, 'hit', 0, 0, 100);
    const outcomes = [];
    for (const percent of [roll, roll + 1]) {
      drawsOf((step) => outcomes.push(step.chance('hit', 0, percent)));
    }
    expect(outcomes).toEqual([false, true]);
  });
});

describe('what a user supplies', () => {
  it.each([
    [{ coins: '3' }, 'coins: expected number but found "3"'],
    [{ hoard: undefined }, 'hoard: expected array but found nothing'],
    [{ coins: -1 }, 'Broken invariant solvent'],
  ])('is refused as a state: %j', (change, message) => {
    expect(() => checkState(purse, { ...purse.initial(), ...change }, 's.json')).toThrow(message);
  });

  it.each([
    [undefined, 'does not export a game'],
    [{ ...purse, evolve: undefined }, '"evolve" is missing'],
    [{ ...purse, id: '../up' }, '"id" must be'],
    [{ ...purse, commands: { Flip: [] } }, '"commands" must be'],
  ])('is refused as a game in case %#', (game, message) => {
    expect(() => checkGame(game, 'g.js')).toThrow(message);
  });
});
