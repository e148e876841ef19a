// The short runs of buttons that plans are made of.
import { KNIGHT } from '../content/knight.ts';
import { isFree } from '../mechanics/movement.ts';
import { sweepOf } from '../mechanics/sword.ts';
import { reachOf } from '../queries.ts';
import type { Button, Knight } from '../state/knight.ts';
import { type Box, type Facing, facingTowards, middleX, overlap, TILE } from '../state/space.ts';
import type { State } from '../state.ts';
import { middleOfPlace, type Place, placeOf } from './places.ts';

export type Buttons = readonly Button[];

export interface Move {
  /** `age` is the ticks since the move began, at `from`. */
  buttons(state: State, age: number, from: Place): Buttons;
  /** Even then it goes on until the knight is on its feet. */
  isSpent(state: State, age: number, from: Place): boolean;
}

const LONGEST_MOVE_TICKS = 50;
const LONGEST_STRIDE_TICKS = 14;
const PAUSE_TICKS = 4;
const STEERING_SLACK = 8;

export function isOver(move: Move, state: State, age: number, from: Place): boolean {
  const isOnItsFeet = state.knight.isGrounded && isFree(state);
  return age >= LONGEST_MOVE_TICKS || (isOnItsFeet && move.isSpent(state, age, from));
}

function lasting(ticks: number, buttons: Move['buttons']): Move {
  return { buttons, isSpent: (_state, age) => age >= ticks };
}

function towards(facing: number): Buttons {
  return facing < 0 ? ['left'] : ['right'];
}

/** Lets go in time to stop there. */
function steerTo(knight: Knight, x: number): Buttons {
  const braking = (knight.vx * Math.abs(knight.vx)) / (2 * KNIGHT.grip.air);
  const error = x - middleX(knight) - braking;
  return Math.abs(error) > STEERING_SLACK ? towards(error) : [];
}

function jumping({ knight }: State, age: number, others: Buttons): Buttons {
  return age === 0 || knight.vy < 0 ? [...others, 'jump'] : others;
}

function aside({ knight }: State, from: Place, tiles: number): Buttons {
  return steerTo(knight, middleOfPlace(from) + tiles * TILE);
}

/** To the next tile, or off the edge and `tiles` across. */
function stride(tiles: number): Move {
  return {
    buttons: (state, _age, from) =>
      state.knight.isGrounded ? towards(tiles) : aside(state, from, tiles),
    isSpent: (state, age, from) => age >= LONGEST_STRIDE_TICKS || placeOf(state) !== from,
  };
}

function leap(tiles: number): Move {
  return lasting(1, (state, age, from) => jumping(state, age, aside(state, from, tiles)));
}

function roll(facing: Facing): Move {
  return lasting(1, (_state, age) => (age === 0 ? [...towards(facing), 'roll'] : []));
}

/** A jump with a roll at the top of it. */
function vault(facing: Facing): Move {
  return lasting(1, (state, age) =>
    age === 10 ? [...towards(facing), 'roll'] : jumping(state, age, towards(facing)),
  );
}

function drift(tiles: number): Move {
  return lasting(1, (state, _age, from) => jumping(state, 1, aside(state, from, tiles)));
}

export function isInSweep(state: State, target: Box, facing: Facing): boolean {
  return overlap(sweepOf(state.knight, facing, reachOf(state)), target);
}

/** Faces the target, and comes just near enough to cut it. */
function closeOn(state: State, id: number): Buttons {
  const { knight, foes, things } = state;
  const target = foes.find((foe) => foe.id === id) ?? things.find((thing) => thing.id === id);
  if (!target) {
    return [];
  }
  const facing = facingTowards(knight, target);
  const isNear = isInSweep(state, { ...knight, x: target.x, width: target.width }, knight.facing);
  return isNear ? [] : towards(facing);
}

export function engage(id: number): Move {
  return lasting(PAUSE_TICKS, (state) => closeOn(state, id));
}

export function pounce(id: number): Move {
  return lasting(1, (state, age) => jumping(state, age, closeOn(state, id)));
}

export function press(button: Button): Move {
  return lasting(2, (_state, age) => (age === 0 ? [button] : []));
}

/** The rest of a move that was begun. */
export function resume(rest: readonly Buttons[]): Move {
  return lasting(rest.length, (_state, age) => rest[age] ?? []);
}

export const PAUSE = lasting(PAUSE_TICKS, () => []);

const DROP = lasting(1, (_state, age) => (age === 0 ? ['down'] : []));

/** These get about a room. */
export const TRAVELS: readonly Move[] = [
  ...[-3, 3].map(stride),
  DROP,
  ...[0, -3, 3, -7, 7].map(leap),
];

export const ROLLS: readonly Move[] = [roll(-1), roll(1)];
export const VAULTS: readonly Move[] = [vault(-1), vault(1)];

/** What is left to choose in mid-air. */
export const DRIFTS: readonly Move[] = [...[0, -3, 3, -9, 9].map(drift), ...ROLLS];
