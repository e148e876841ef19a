import { percentOf } from '../../shared/numbers.ts';
import { ABILITIES } from '../content/abilities.ts';
import { KNIGHT } from '../content/knight.ts';
import type { Step } from '../events.ts';
import { slide, standsOn, TERRAIN, tileUnder } from '../queries/terrain.ts';
import { actOf, cursed, knows } from '../queries.ts';
import { isSameMotion } from '../state/body.ts';
import { approach, FASTEST_FALL, type Facing, GRAVITY, times } from '../state/space.ts';
import type { State } from '../state.ts';
import { steeringOf, wants } from './buttons.ts';

/** A slash can be cut short by a roll or a jump. Every other act runs its course. */
export function isFree(state: State): boolean {
  const act = actOf(state);
  return act === 'none' || act === 'slash';
}

function turn(step: Step): void {
  const { knight } = step.state;
  const steering = steeringOf(knight);
  if (steering !== 0 && steering !== knight.facing && isFree(step.state)) {
    step.emit({ type: 'knightTurned', facing: steering as Facing });
  }
}

function roll(step: Step): void {
  const { state } = step;
  if (wants(state, 'roll') && isFree(state) && state.tick >= state.knight.rollReadyAt) {
    const until = state.tick + KNIGHT.roll.ticks;
    step.emit({ type: 'rolled', until, readyAt: until + KNIGHT.roll.restTicks });
  }
}

/** The first half of the knight's tick: what it turns to, and whether it rolls. */
export function steerKnight(step: Step): void {
  turn(step);
  roll(step);
}

function jumpFrom(state: State): 'ground' | 'air' | undefined {
  const { knight, tick } = state;
  if (!wants(state, 'jump') || !isFree(state)) {
    return undefined;
  }
  if (knight.isGrounded || tick - (knight.steppedOffAt ?? -Infinity) <= KNIGHT.coyoteTicks) {
    return 'ground';
  }
  return knows(state, 'spring') && knight.airJumps < ABILITIES.spring.airJumps ? 'air' : undefined;
}

function gripOf({ knight, tick }: State, footing: string): number {
  if (footing !== TERRAIN.ice) {
    return knight.isGrounded ? KNIGHT.grip.ground : KNIGHT.grip.air;
  }
  const isCoasting = steeringOf(knight) === 0 && tick % KNIGHT.iceDragTicks !== 0;
  return isCoasting ? 0 : KNIGHT.grip.ice;
}

function speedAcross(state: State): number {
  const { knight, room } = state;
  const act = actOf(state);
  const footing = knight.isGrounded ? tileUnder(room.rows, knight) : TERRAIN.air;
  const slowed = (speed: number): number =>
    footing === TERRAIN.sticky ? percentOf(speed, KNIGHT.stickyPercent) : speed;
  if (act === 'dash' || act === 'roll') {
    return times(act === 'dash' ? ABILITIES.dash.speed : slowed(KNIGHT.roll.speed), knight.facing);
  }
  if (act === 'reel') {
    return knight.vx;
  }
  // The knight plants its feet to slash, so that a direction that stays held does not run it
  // into what it is fighting.
  const isPlanted = act === 'fallen' || (act === 'slash' && knight.isGrounded);
  const speed = isPlanted ? 0 : slowed(cursed(state, 'sluggish', KNIGHT.runSpeed));
  return approach(knight.vx, times(speed, steeringOf(knight)), gripOf(state, footing));
}

function speedDown(state: State, hasJumped: boolean): number {
  const { knight } = state;
  const act = actOf(state);
  if (act === 'dash') {
    return 0;
  }
  if (hasJumped) {
    return GRAVITY - cursed(state, 'heavy', KNIGHT.jumpSpeed);
  }
  const isCutShort = knight.vy < 0 && act !== 'reel' && !knight.held.includes('jump');
  return Math.min(FASTEST_FALL, knight.vy + GRAVITY + (isCutShort ? KNIGHT.shortHopGravity : 0));
}

/** The second half: it jumps, runs and falls. Holding down drops it through ledges and sand. */
export function moveKnight(step: Step): void {
  const from = jumpFrom(step.state);
  if (from) {
    step.emit({ type: 'jumped', from });
  }
  const { state } = step;
  const { knight, room } = state;
  const velocity = { vx: speedAcross(state), vy: speedDown(state, from !== undefined) };
  const drops = knight.held.includes('down') && isFree(state);
  const { x, y, vx, vy } = slide(room.rows, knight, velocity, drops);
  if (!isSameMotion(knight, { x, y, vx, vy })) {
    step.emit({ type: 'knightMoved', x, y, vx, vy });
  }
  const isGrounded = vy >= 0 && standsOn(room.rows, step.state.knight);
  if (isGrounded !== step.state.knight.isGrounded) {
    step.emit({ type: isGrounded ? 'landed' : 'steppedOff' });
  }
}
