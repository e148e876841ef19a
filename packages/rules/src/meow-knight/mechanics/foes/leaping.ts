// A leap is worked out as the foe crouches, so that its target is where it will really land.
import type { Step } from '../../events.ts';
import { type Rows, type Slide, slide } from '../../queries/terrain.ts';
import type { Foe, MoveDetails } from '../../state/foes.ts';
import { approach, type Box, bottomOf, middleX, TILE, type Velocity } from '../../state/space.ts';
import { type Action, begin, warnedOf } from './behaviour.ts';
import { fallSpeedAfter, place, STILL } from './motion.ts';
import { groundUnderKnight } from './places.ts';

/** Longer than any flight in a room. */
export const FLIGHT_TICKS = 90;

/** One tick in the air. It drops through any ledge that is higher than `level`. */
function flown(rows: Rows, body: Box & Velocity, level: number): Slide & { hasLanded: boolean } {
  const vy = fallSpeedAfter(body.vy);
  const moved = slide(rows, body, { vx: body.vx, vy }, bottomOf(body) + vy <= level);
  return { ...moved, hasLanded: vy > 0 && moved.hitFloorOrCeiling };
}

/** How high a jump goes, and how long it takes to come down to `drop` below where it began. */
function arcOf(jumpSpeed: number, drop: number): { height: number; ticks: number } {
  let [y, vy, height, ticks] = [0, -jumpSpeed, 0, 0];
  while (vy < 0 || y <= drop) {
    vy = fallSpeedAfter(vy);
    y += vy;
    height = Math.max(height, -y);
    ticks += 1;
  }
  return { height, ticks };
}

/** The least speed, from `jumpSpeed` up, that takes the foe above the knight's footing. */
export function speedToReach(step: Step, foe: Foe, jumpSpeed: number): number {
  const rise = bottomOf(foe) - groundUnderKnight(step.state).y + TILE;
  let speed = jumpSpeed;
  while (arcOf(speed, 0).height < rise) {
    speed += 1;
  }
  return speed;
}

function landingOf(rows: Rows, { x, y, width, height }: Box, launch: Velocity, level: number): Box {
  let body = { x, y, width, height, ...launch, hasLanded: false };
  for (let ticks = 0; ticks < FLIGHT_TICKS && !body.hasLanded; ticks += 1) {
    body = { ...body, ...flown(rows, body, level) };
  }
  return { x: body.x, y: body.y, width, height };
}

export function planLeap(
  { state }: Step,
  foe: Foe,
  jumpSpeed: number,
  fastestAcross: number,
): { launch: Velocity; target: Box } {
  const goal = groundUnderKnight(state);
  const { ticks } = arcOf(jumpSpeed, goal.y - bottomOf(foe));
  const vx = approach(0, Math.round((goal.x - middleX(foe)) / ticks), fastestAcross);
  const launch = { vx, vy: -jumpSpeed };
  return { launch, target: landingOf(state.room.rows, foe, launch, goal.y) };
}

export function setOff(step: Step, foe: Foe, velocity: Velocity = foe.launch ?? STILL): void {
  place(step, foe, { x: foe.x, y: foe.y, ...velocity });
}

export function leap(step: Step, foe: Foe, details: MoveDetails = warnedOf(foe)): void {
  const { launch } = foe;
  begin(step, foe, 'leap', FLIGHT_TICKS, details);
  setOff(step, foe, launch);
}

/** A move that lasts until the foe is down on the level of its target. */
export function flight(onLanding: Action): { during: Action } {
  return {
    during(step, foe) {
      const moved = flown(step.state.room.rows, foe, foe.target ? bottomOf(foe.target) : 0);
      place(step, foe, moved);
      if (moved.hasLanded) {
        onLanding(step, { ...foe, x: moved.x, y: moved.y });
      }
    },
  };
}
