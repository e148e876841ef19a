import { botCommands, createBot, Simulation } from '@runelog/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EVENT_TYPES } from '../evolve.ts';
import { designborne } from '../game.ts';
import { bossFights, markets } from '../testing/generated.ts';

const { controls } = designborne;
const SLIP = /undefined|NaN|\[object/;

/** Runs of the real game and of small generated worlds, which between them reach every event. */
function* runs() {
  const whole = new Simulation(designborne, { seed: '1' });
  yield { simulation: whole, bot: 'hero', steps: Infinity, isNew: true };
  const states = fc.sample(fc.oneof(markets, bossFights), { seed: 1, numRuns: 300 });
  for (const [index, state] of states.entries()) {
    const from = { state, n: 0, key: 0 };
    yield {
      simulation: new Simulation(designborne, { seed: `${index}`, from }),
      bot: 'random',
      steps: 12,
    };
  }
}

it('has words for every event, and a picture and working keys for every state', () => {
  const narrated = new Set();
  const observe = (event, state) => {
    expect(designborne.narrate(event, state).text).not.toMatch(SLIP);
    narrated.add(event.type);
  };
  for (const { simulation, bot, steps, isNew } of runs()) {
    if (isNew) {
      simulation.start({}, observe);
    }
    for (const command of botCommands(
      simulation,
      createBot(designborne, bot, `${simulation.state.player.hp}`),
    )) {
      expect(simulation.play(command, { observe })).toMatchObject({ kind: 'accepted' });
      const { state, n } = simulation;
      if (n % 6 === 0 || state.outcome !== 'playing') {
        const intents = Object.values(controls.actions).map((action) => action.intent(state));
        const seen = controls.actions.look.intent(state).inspect({ x: n % 4, y: 1 });
        const { board, ...scene } = designborne.view(state);
        const shown = [
          { ...scene, ...board, tiles: [...new Set(board.tiles.flat())] },
          designborne.describe(state, 'full'),
          controls.hints(state),
          intents,
          seen,
        ];
        expect(JSON.stringify(shown)).not.toMatch(SLIP);
      }
      if (n >= steps) {
        break;
      }
    }
  }
  expect(EVENT_TYPES.filter((type) => !narrated.has(type))).toEqual([]);
});
