// A game small enough to hold in the head, for the engine's own tests. It is plain JavaScript so
// that the built command can load it with --rules.
export default {
  id: 'purse',
  version: 1,
  commands: {
    flip: [],
    bet: [['low', 'high'], 'integer'],
    hoard: [],
    trip: [],
    overdraw: [],
    leave: [],
  },
  initial: () => ({ coins: 0, flips: 0, hoard: [], left: false }),
  start(step) {
    step.emit({ type: 'gained', amount: 10 });
  },
  decide(step, [verb, side, stake]) {
    if (verb === 'flip') {
      step.emit({ type: 'flipped' });
      if (step.chance('heads', 0, 50)) {
        step.emit({ type: 'gained', amount: 1 });
      }
    } else if (verb === 'bet') {
      if (stake < 1 || stake > step.state.coins) {
        return 'You cannot stake that.';
      }
      const isHigh = step.roll('die', 0, 6) >= 3;
      step.emit({ type: 'gained', amount: isHigh === (side === 'high') ? stake : -stake });
    } else if (verb === 'hoard') {
      step.emit({ type: 'hoarded', chest: { gems: 1 } });
      step.emit({ type: 'polished' });
    } else if (verb === 'trip') {
      step.emit({ type: 'gained', amount: 1000 });
      throw new Error('tripped');
    } else if (verb === 'overdraw') {
      step.emit({ type: 'gained', amount: -step.state.coins - 1 });
    } else {
      step.emit({ type: 'left' });
    }
  },
  evolve(state, event) {
    if (event.type === 'gained') {
      state.coins += event.amount;
    } else if (event.type === 'flipped') {
      state.flips += 1;
    } else if (event.type === 'hoarded') {
      state.hoard.push(event.chest);
    } else if (event.type === 'polished') {
      state.hoard.at(-1).gems += 1;
    } else {
      state.left = true;
    }
  },
  legal: (state) => (state.left ? [] : [['flip'], ['hoard'], ['leave']]),
  outcome: (state) => (state.left ? 'won' : 'playing'),
  invariants: { solvent: (state) => state.coins >= 0 },
};
