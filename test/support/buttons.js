import drip from './drip.js';

const held = {
  left: { keys: ['left', 'a'], label: 'Left', tap: 'latches' },
  right: { keys: ['right', 'd'], label: 'Right', tap: 'latches' },
  down: { keys: ['down'], label: 'Stop', tap: 'unlatches' },
  jump: { keys: ['space'], label: 'Jump', tap: 6, caption: () => 'jump' },
};

// The dripping bucket, with buttons to hold that only the log takes note of.
export default {
  ...drip,
  id: 'buttons',
  commands: { ...drip.commands, tick: [{ anyOf: Object.keys(held) }] },
  controls: { actions: {}, held, stage: ({ drops }) => Math.floor(drops / 50) },
};
