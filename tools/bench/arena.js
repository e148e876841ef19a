// The benchmark's own game: a player and 24 monsters that step or attack at random, in about 25
// events and 29 draws a step. It is JavaScript, so that `--rules` can load it as it is.

/**
 * @typedef {{ x: number, y: number, hp: number }} Fighter
 * @typedef {{ turn: number, turns: number, fighters: Fighter[] }} State The player is fighter 0.
 * @typedef {{ type: 'opened', turns: number }
 *   | { type: 'placed', x: number, y: number, hp: number }
 *   | { type: 'advanced', x: number, y: number }
 *   | { type: 'moved', id: number, x: number, y: number }
 *   | { type: 'struck', id: number, amount: number }
 *   | { type: 'missed', id: number }} Event
 * @typedef {import('@runelog/core').Step<State, Event>} Step
 */

const [WIDTH, HEIGHT, MONSTERS] = [60, 12, 24];
const WAYS = ['north', 'east', 'south', 'west'];
const ACROSS = [0, 1, 0, -1, 1, 1, -1, -1];
const DOWN = [-1, 0, 1, 0, -1, 1, 1, -1];
/** Eight ways to step, and two chances to attack. */
const DEEDS = 10;

/** @type {(position: number, change: number | undefined, size: number) => number} */
const within = (position, change, size) =>
  Math.max(0, Math.min(position + (change ?? 0), size - 1));

/** @type {(step: Step, id: number) => void} */
function act(step, id) {
  const deed = step.roll('deed', id, DEEDS);
  if (deed < ACROSS.length) {
    const { x, y } = /** @type {Fighter} */ (step.state.fighters[id]);
    step.emit({
      type: 'moved',
      id,
      x: within(x, ACROSS[deed], WIDTH),
      y: within(y, DOWN[deed], HEIGHT),
    });
  } else if (step.chance('hit', id, 25)) {
    step.emit({ type: 'struck', id, amount: 1 + (id % 3) });
  } else {
    step.emit({ type: 'missed', id });
  }
}

/** @type {(state: State, id: number, to: { x: number, y: number }) => void} */
function put(state, id, { x, y }) {
  const fighter = /** @type {Fighter} */ (state.fighters[id]);
  fighter.x = x;
  fighter.y = y;
}

/** @type {import('@runelog/core').Game<State, Event>} */
const arena = {
  id: 'arena',
  version: 1,
  commands: { move: [WAYS] },
  initial: () => ({ turn: 0, turns: 0, fighters: [] }),
  start(step, { turns = 1_000_000 }) {
    step.emit({ type: 'opened', turns: Number(turns) });
    for (let id = 0; id <= MONSTERS; id += 1) {
      const [x, y] = [step.roll('x', id, WIDTH), step.roll('y', id, HEIGHT)];
      step.emit({ type: 'placed', x, y, hp: id === 0 ? 100_000_000 : 10 });
    }
  },
  decide(step, command) {
    const way = WAYS.indexOf(`${command[1]}`);
    const { x, y } = /** @type {Fighter} */ (step.state.fighters[0]);
    step.emit({
      type: 'advanced',
      x: within(x, ACROSS[way], WIDTH),
      y: within(y, DOWN[way], HEIGHT),
    });
    for (let id = 1; id <= MONSTERS; id += 1) {
      act(step, id);
    }
    return undefined;
  },
  evolve(state, event) {
    switch (event.type) {
      case 'opened':
        state.turns = event.turns;
        break;
      case 'placed':
        state.fighters.push({ x: event.x, y: event.y, hp: event.hp });
        break;
      case 'advanced':
        state.turn += 1;
        put(state, 0, event);
        break;
      case 'moved':
        put(state, event.id, event);
        break;
      case 'struck':
        /** @type {Fighter} */ (state.fighters[0]).hp -= event.amount;
        break;
    }
  },
  legal: ({ turn, turns }) => (turn < turns ? WAYS.map((way) => ['move', way]) : []),
  outcome: ({ turn, turns }) => (turn < turns ? 'playing' : 'won'),
  invariants: { 'player-stands': ({ fighters }) => (fighters[0]?.hp ?? 0) > 0 },
};

export default arena;
