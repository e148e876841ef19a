import { BLAST_TICKS, SHOTS } from '../content/shots.ts';
import type { Step } from '../events.ts';
import { bears, isInWall, touches } from '../queries/terrain.ts';
import { isInvincible } from '../queries.ts';
import type { Shot, Side } from '../state/shots.ts';
import { type Box, grown, overlap } from '../state/space.ts';
import type { State } from '../state.ts';
import { endanger, hurtKnight } from './harm.ts';
import { strike, targetsIn } from './striking.ts';

/** `x` and `y` are the shot's middle. It may hang there for `waitTicks` first. */
export type Launch = Omit<Shot, 'id' | 'width' | 'height' | 'fliesAt'> & { waitTicks?: number };

/** A shot that would begin inside a wall is never fired. */
export function shoot(step: Step, { waitTicks = 0, ...launch }: Launch): void {
  const { nextId: id, tick, room } = step.state;
  const { width, height } = SHOTS[launch.kind];
  const box = { x: launch.x - width / 2, y: launch.y - height / 2, width, height };
  if (!isInWall(room.rows, box)) {
    step.emit({ type: 'shotFired', id, ...launch, ...box, fliesAt: tick + waitTicks });
  }
}

export function explode(step: Step, area: Box, side: Side, damage: number, cause: string): void {
  const { nextId: id, tick } = step.state;
  const { x, y, width, height } = area;
  step.emit({ type: 'exploded', id, x, y, width, height, until: tick + BLAST_TICKS, cause });
  if (side === 'tower') {
    endanger(step, area, damage, cause);
    return;
  }
  for (const target of targetsIn(step.state, area)) {
    strike(step, target, { damage, cause, from: area });
  }
}

/** All that the shot passed over in the tick that has just moved it. */
function pathOf({ x, y, width, height, vx, vy }: Shot): Box {
  return {
    x: Math.min(x, x - vx),
    y: Math.min(y, y - vy),
    width: width + Math.abs(vx),
    height: height + Math.abs(vy),
  };
}

function endOf(state: State, shot: Shot): 'terrain' | 'target' | undefined {
  const path = pathOf(shot);
  if (touches(state.room.rows, path, bears)) {
    return 'terrain';
  }
  const hits =
    shot.side === 'knight'
      ? targetsIn(state, path).length > 0
      : overlap(path, state.knight) && !isInvincible(state) && state.knight.hp > 0;
  return hits ? 'target' : undefined;
}

function land(step: Step, shot: Shot, on: 'terrain' | 'target'): void {
  const { id, kind, side, damage, cause } = shot;
  const { blastRadius } = SHOTS[kind];
  const blow = { damage, cause, from: { ...shot, x: shot.x - 4 * shot.vx } };
  const [target] = side === 'knight' ? targetsIn(step.state, pathOf(shot)) : [];
  step.emit({ type: 'shotEnded', id, on });
  if (blastRadius) {
    explode(step, grown(shot, blastRadius), side, damage, cause);
  } else if (target !== undefined) {
    strike(step, target, blow);
  } else if (on === 'target') {
    hurtKnight(step, blow);
  }
}

/** Ends each shot that has met something. Walls and platforms alike stop them. */
export function resolveShots(step: Step): void {
  const { tick } = step.state;
  for (const shot of [...step.state.shots]) {
    const isFlying = tick > shot.fliesAt && step.state.shots.includes(shot);
    const on = isFlying ? endOf(step.state, shot) : undefined;
    if (on) {
      land(step, shot, on);
    }
  }
  for (const { id } of step.state.blasts.filter(({ until }) => tick >= until)) {
    step.emit({ type: 'blastFaded', id });
  }
}

/** For when a fight is over, and nothing should be left in the air. */
export function clearShots(step: Step): void {
  for (const { id } of [...step.state.shots]) {
    step.emit({ type: 'shotEnded', id, on: 'nothing' });
  }
}
