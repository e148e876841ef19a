// Three versions of one game.

export const first = {
  id: 'mines',
  version: 1,
  commands: { dig: [] },
  initial: () => ({ gold: 0 }),
  start() {},
  decide: (step) => step.emit({ type: 'found', amount: 1 + step.roll('seam', 0, 6) }),
  evolve(state, { amount }) {
    state.gold += amount;
  },
  narrate: ({ amount }) => `You find ${amount} gold.`,
  legal: () => [['dig']],
  outcome: () => 'playing',
  invariants: {},
};

/** Ten times the gold, `amount` renamed, and a count of digs. */
export const second = {
  ...first,
  version: 2,
  shape: 2,
  initial: () => ({ gold: 0, digs: 0 }),
  decide: (step) => step.emit({ type: 'found', gold: 10 * (1 + step.roll('seam', 0, 6)) }),
  evolve(state, { gold }) {
    state.gold += gold;
    state.digs += 1;
  },
  narrate: ({ gold }) => `You find ${gold} gold.`,
  migrations: {
    events: { 1: ({ amount, ...event }) => ({ ...event, gold: amount }) },
    states: { 1: (state) => ({ ...state, digs: 0 }) },
  },
};

/** The event is renamed, and the gold moves into a purse. */
export const third = {
  ...second,
  version: 3,
  shape: 3,
  initial: () => ({ purse: { gold: 0 }, digs: 0 }),
  decide: (step) => step.emit({ type: 'mined', gold: 7 }),
  evolve(state, { type, gold }) {
    state.purse.gold += type === 'mined' ? gold : 0;
    state.digs += 1;
  },
  migrations: {
    events: { ...second.migrations.events, 2: (event) => ({ ...event, type: 'mined' }) },
    states: { ...second.migrations.states, 2: ({ gold, digs }) => ({ purse: { gold }, digs }) },
  },
};
