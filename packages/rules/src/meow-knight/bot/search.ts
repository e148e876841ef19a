// A depth-first search, over the real rules, for buttons that make headway and bring no harm.
import { tick } from '../mechanics/tick.ts';
import type { State } from '../state.ts';
import { aimsOf, costsOfAims } from './aims.ts';
import { chartOf } from './chart.ts';
import { copyOf, imaginedStep } from './imagine.ts';
import { type Buttons, isOver, type Move } from './moves.ts';
import { type Option, optionsAt } from './options.ts';
import { placeOf } from './places.ts';
import { withReflexes } from './reflexes.ts';

/** One move of a plan, tick by tick. Reflexes are added as it is played. */
export interface Leg {
  readonly buttons: Buttons[];
  /** What `outlookOf` should give before each tick, if the dice fall as imagined. */
  readonly outlooks: number[];
}

export interface Quest {
  /** A plan is long enough once it lasts this long, or leaves the room. */
  readonly horizonTicks: number;
  /** The search gives up once it has imagined this many. */
  readonly budgetTicks: number;
  readonly takesDetours: boolean;
  readonly acceptsHarm?: boolean;
  /** Tried before all else. */
  readonly opening?: Move | undefined;
  /** Added to the regret of each option, to vary the order in which they are tried. */
  readonly whim?: (() => number) | undefined;
}

export interface Plan {
  readonly legs: Leg[];
  /** If not, these are the legs that put off harm the longest. */
  readonly isSafe: boolean;
}

interface Node {
  readonly state: State;
  readonly legs: Leg[];
  untried?: Option[];
}

/** Two visits to a place count as one if they are this near in time, or a whole cycle apart. */
const MOMENT_TICKS = 3;
const CYCLE_MOMENTS = 40;

/** Changes when a foe does something that was not foreseen. */
export function outlookOf({ foes, knight, nextId }: State): number {
  return foes.reduce(
    (sum, { until, move, facing, x }) => sum + 31 * until + 7 * move.length + facing + x,
    nextId + knight.x + knight.hp,
  );
}

function hasLeft(start: State, { phase, floor }: State): boolean {
  return phase !== start.phase || floor !== start.floor;
}

function isHurt(start: State, { totals }: State): boolean {
  return totals.damageTaken > start.totals.damageTaken;
}

/** Stops short at harm, and at the exit. */
function advance({ state: start, legs }: Node, move: Move): Node {
  const state = copyOf(start);
  const step = imaginedStep(state);
  const from = placeOf(start);
  const leg: Leg = { buttons: [], outlooks: [] };
  const goesOn = (age: number): boolean =>
    !(isOver(move, state, age, from) || isHurt(start, state) || hasLeft(start, state));
  for (let age = 0; age === 0 || goesOn(age); age += 1) {
    const buttons = move.buttons(state, age, from);
    leg.buttons.push(buttons);
    leg.outlooks.push(outlookOf(state));
    tick(step, withReflexes(state, buttons));
  }
  return { state, legs: [...legs, leg] };
}

/** Gives a state's options, the best last. Costs are worked out once for each set of aims. */
function adviser(start: State, { takesDetours, whim }: Quest): (state: State) => Option[] {
  const chart = chartOf(start);
  const known = new Map<string, number[]>();
  return (state) => {
    const aims = aimsOf(state, takesDetours);
    const key = aims.map(({ id }) => id).join();
    const costs = known.get(key) ?? costsOfAims(chart, state.knight, aims);
    known.set(key, costs);
    const options = optionsAt(state, chart, aims, costs);
    return (
      whim ? options.map((each) => ({ ...each, regret: each.regret + whim() })) : options
    ).sort((one, other) => other.regret - one.regret);
  };
}

function visitOf(state: State): string {
  const moment = Math.floor(state.tick / MOMENT_TICKS) % CYCLE_MOMENTS;
  const work = state.things.reduce((sum, { id, hp = 1 }) => sum + id * hp, 0);
  return `${placeOf(state)} ${moment} ${work}`;
}

export function search(start: State, quest: Quest): Plan {
  const advise = adviser(start, quest);
  const openings = quest.opening ? [{ move: quest.opening, regret: 0 }] : [];
  const root: Node = { state: start, legs: [], untried: [...advise(start), ...openings] };
  const path = [root];
  const visits = new Set<string>();
  let longest = root;
  for (let spent = 0; path.length > 0 && spent < quest.budgetTicks; ) {
    const node = path.at(-1) as Node;
    node.untried ??= advise(node.state);
    const option = node.untried.pop();
    if (!option) {
      path.pop();
      continue;
    }
    const next = advance(node, option.move);
    const { state, legs } = next;
    spent += state.tick - node.state.tick;
    longest = state.tick > longest.state.tick ? next : longest;
    if (isHurt(start, state) && !quest.acceptsHarm) {
      continue;
    }
    if (hasLeft(start, state)) {
      return { legs, isSafe: true };
    }
    const visit = visitOf(state);
    if (option.hasWorked?.(state) === false || visits.has(visit)) {
      continue;
    }
    if (state.tick - start.tick >= quest.horizonTicks) {
      return { legs, isSafe: true };
    }
    visits.add(visit);
    path.push(next);
  }
  return { legs: longest.legs, isSafe: false };
}
