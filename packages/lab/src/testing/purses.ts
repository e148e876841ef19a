import { purse } from '@runelog/core/testing';

const { trip, overdraw, ...commands } = purse.commands;

/** The purse without its two faults, and with a bot that flips until it is rich. */
export const sound = {
  ...purse,
  commands,
  bots: { patient: () => (state) => (state.coins < 200 ? ['flip'] : ['leave']) },
};

/** The sound game, with `decide` in charge of one verb. */
export function deciding(verb, decide) {
  return {
    ...sound,
    decide: (step, command) => (command[0] === verb ? decide : sound.decide)(step, command),
  };
}

/** The sound game, with `evolve` run after the real one. */
export function evolving(evolve) {
  return {
    ...sound,
    evolve(state, event) {
      sound.evolve(state, event);
      evolve(state, event);
    },
  };
}
