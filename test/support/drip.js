// The smallest game in real time: a bucket that fills by a drop on each tick.
export default {
  id: 'drip',
  version: 1,
  clock: { ticksPerSecond: 10, verb: 'tick' },
  commands: { tick: [], plug: [], crack: [] },
  choices: {
    depth: {
      label: 'Depth',
      values: [
        { value: '25', label: 'Shallow' },
        { value: '9999', label: 'Deep', needs: '25' },
      ],
    },
  },
  initial: () => ({ drops: 0, depth: 0, plugs: 0, isCracked: false }),
  start: (step, { depth }) => step.emit({ type: 'placed', depth: Number(depth) }),
  decide(step, [verb]) {
    if (verb !== 'tick') {
      step.emit({ type: verb === 'plug' ? 'plugged' : 'cracked' });
    } else if (step.state.isCracked) {
      throw new Error('it leaks');
    } else {
      step.emit({ type: 'dripped', size: step.roll('size', 0, 6) });
    }
  },
  evolve(state, event) {
    state.depth = event.depth ?? state.depth;
    state.drops += Number(event.type === 'dripped');
    state.plugs += Number(event.type === 'plugged');
    state.isCracked ||= event.type === 'cracked';
  },
  narrate: ({ type }, { drops }) =>
    type === 'dripped' && drops % 10 !== 9
      ? { text: 'A drop.', tone: 'quiet', sound: 'squelch' }
      : { text: type === 'dripped' ? `${drops + 1} drops.` : `It is ${type}.`, tone: 'plain' },
  legal: (state) => (state.drops < state.depth ? [['tick'], ['plug']] : []),
  outcome: (state) => (state.drops < state.depth ? 'playing' : 'won'),
  invariants: {},
};
