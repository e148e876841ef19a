// No trap rolls dice: each keeps time from the moment that the room was entered.
import {
  BALL_SWING,
  BALL_TURN_TICKS,
  CANNON,
  SPIKE,
  THINGS,
  TRAP_MERCY,
} from '../content/things.ts';
import type { Step } from '../events.ts';
import { bears, type Rows, TERRAIN, touches } from '../queries/terrain.ts';
import { grown, middleX, middleY, PIXEL, TILE, times } from '../state/space.ts';
import type { Thing } from '../state/things.ts';
import { endanger, hurtKnight } from './harm.ts';
import { shoot } from './shots.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

function swingAt(ticks: number): number {
  const half = BALL_TURN_TICKS / 2;
  const phase = ticks % half;
  const distance = BALL_SWING[Math.min(phase, half - phase)] ?? 0;
  return ticks % BALL_TURN_TICKS < half ? distance : -distance;
}

/** A ball's top left corner. It starts above its pivot and turns clockwise. */
export function ballAt(pivot: Point, ticks: number): Point {
  const radius = (THINGS['spike-ball'].pixels[0] * PIXEL) / 2;
  return {
    x: pivot.x + swingAt(ticks) - radius,
    y: pivot.y - swingAt(ticks + BALL_TURN_TICKS / 4) - radius,
  };
}

/** Only the line of tiles about to be entered counts, so sand that returns cannot trap a block. */
function isStopped(rows: Rows, { x, y, width, height }: Thing, vx: number, vy: number): boolean {
  if (x % TILE !== 0 || y % TILE !== 0) {
    return false;
  }
  const ahead =
    vx === 0
      ? { x, y: vy < 0 ? y - 1 : y + height, width, height: 1 }
      : { x: vx < 0 ? x - 1 : x + width, y, width: 1, height };
  return touches(rows, ahead, bears);
}

function turnBlock(step: Step, block: Thing): void {
  const { id, vx, vy } = block;
  const { rows } = step.state.room;
  if ((vx !== 0 || vy !== 0) && isStopped(rows, block, vx, vy)) {
    const sign = isStopped(rows, block, -vx, -vy) ? 0 : -1;
    step.emit({ type: 'blockTurned', id, vx: times(vx, sign), vy: times(vy, sign) });
  }
}

function fire(step: Step, cannon: Thing): void {
  const { id, facing, width } = cannon;
  step.emit({ type: 'cannonFired', id, firesAt: step.state.tick + CANNON.reloadTicks });
  shoot(step, {
    kind: 'rocket',
    side: 'tower',
    x: middleX(cannon) + (facing * width) / 2,
    y: middleY(cannon),
    vx: facing * CANNON.speed,
    vy: 0,
    damage: CANNON.damage,
    cause: 'rocket',
  });
}

export function moveTraps(step: Step): void {
  const { things, tick, room } = step.state;
  for (const thing of things) {
    if (thing.kind === 'spike-block') {
      turnBlock(step, thing);
    } else if (thing.pivot) {
      step.emit({ type: 'ballSwung', id: thing.id, ...ballAt(thing.pivot, tick - room.enteredAt) });
    } else if (tick >= (thing.firesAt ?? Infinity)) {
      fire(step, thing);
    }
  }
  if (things.some(({ kind }) => kind === 'spike-block')) {
    step.emit({ type: 'blocksSlid' });
  }
}

const isSpike = (tile: string): boolean => tile === TERRAIN.spike;

/** Spikes throw the knight back the way it came. */
function prick(step: Step): void {
  const { x, y, width, height, facing } = step.state.knight;
  // A box this much shorter is in a tile just when the knight is in that tile's spikes.
  const shortened = height - (TILE - SPIKE.height);
  const tender = { x: x + TRAP_MERCY, y, width: width - 2 * TRAP_MERCY, height: shortened };
  if (touches(step.state.room.rows, tender, isSpike)) {
    const from = { x: x + facing, y, width, height };
    hurtKnight(step, { damage: SPIKE.damage, cause: 'spike', from });
  }
}

export function springTraps(step: Step): void {
  prick(step);
  for (const thing of step.state.things) {
    const { damage } = THINGS[thing.kind];
    if (damage) {
      endanger(step, grown(thing, -TRAP_MERCY), damage, thing.kind);
    }
  }
}
