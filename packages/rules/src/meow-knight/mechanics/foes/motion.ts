// Standing, falling, walking and flying.
import { FOES } from '../../content/foes.ts';
import type { Step } from '../../events.ts';
import { type Rows, type Slide, slide, standsOn, TERRAIN, touches } from '../../queries/terrain.ts';
import { isSameMotion, type Motion } from '../../state/body.ts';
import type { Foe } from '../../state/foes.ts';
import { type Box, FASTEST_FALL, GRAVITY, PIXEL, times, type Velocity } from '../../state/space.ts';

export const STILL: Velocity = { vx: 0, vy: 0 };

export function place(step: Step, foe: Foe, { x, y, vx, vy }: Motion): void {
  if (!isSameMotion(foe, { x, y, vx, vy })) {
    step.emit({ type: 'foeMoved', id: foe.id, x, y, vx, vy });
  }
}

export function travel(step: Step, foe: Foe, velocity: Velocity, ignoresLedges = false): Slide {
  const moved = slide(step.state.room.rows, foe, velocity, ignoresLedges);
  place(step, foe, moved);
  return moved;
}

export function fallSpeedAfter(vy: number): number {
  return Math.min(FASTEST_FALL, vy + GRAVITY);
}

function isStanding(rows: Rows, foe: Foe): boolean {
  return foe.vy >= 0 && standsOn(rows, foe);
}

/** What flies hovers. All else drops to the ground. */
export function keepStill(step: Step, foe: Foe): void {
  if (FOES[foe.kind].flies || isStanding(step.state.room.rows, foe)) {
    place(step, foe, { x: foe.x, y: foe.y, ...STILL });
  } else {
    travel(step, foe, { vx: 0, vy: fallSpeedAfter(foe.vy) });
  }
}

/** How far along the ground a body gets, of `distance`, short of any wall, edge or spikes. */
export function groundAhead(rows: Rows, body: Box, distance: number): number {
  const across = slide(rows, body, { vx: distance, vy: 0 }).x - body.x;
  const front = distance > 0 ? body.x + body.width - 1 : body.x;
  const toe = { x: front + across, y: body.y, width: 1, height: body.height };
  return standsOn(rows, toe) && !touches(rows, toe, (tile) => tile === TERRAIN.spike) ? across : 0;
}

/** Moves sideways, but never off an edge. Returns false if its way is barred. */
export function advance(step: Step, foe: Foe, vx: number): boolean {
  const { rows } = step.state.room;
  if (FOES[foe.kind].flies) {
    return !travel(step, foe, { vx, vy: 0 }).hitWall;
  }
  if (!isStanding(rows, foe)) {
    return !travel(step, foe, { vx, vy: fallSpeedAfter(foe.vy) }).hitWall;
  }
  const across = groundAhead(rows, foe, vx);
  travel(step, foe, { vx: across, vy: 0 });
  return across === vx;
}

/** A whole pixel every few ticks, which looks the same as a crawl and logs far less. */
export function ooze(step: Step, foe: Foe, ticksPerPixel: number): boolean {
  if (!isStanding(step.state.room.rows, foe)) {
    keepStill(step, foe);
    return true;
  }
  const isDue = (step.state.tick - foe.since + 1) % ticksPerPixel === 0;
  return !isDue || advance(step, foe, times(PIXEL, foe.facing));
}

/** A velocity of about `speed` along a line. The length of the line is estimated, within 7%. */
export function along(across: number, down: number, speed: number): Velocity {
  const longer = Math.max(Math.abs(across), Math.abs(down));
  const shorter = Math.min(Math.abs(across), Math.abs(down));
  const length = longer + Math.floor((3 * shorter) / 8);
  if (length === 0) {
    return { vx: 0, vy: speed };
  }
  const share = (distance: number): number =>
    times(Math.round((Math.abs(distance) * speed) / length), Math.sign(distance));
  return { vx: share(across), vy: share(down) };
}
