// The Frog Wizard's patterns of bullets. Each leaves a way to come through unhurt.
import { clamp } from '../../../shared/numbers.ts';
import { FROG_WIZARD, SPELLS } from '../../content/boss-moves.ts';
import type { Step } from '../../events.ts';
import { tileOf } from '../../queries/terrain.ts';
import type { Foe } from '../../state/foes.ts';
import {
  facingTowards,
  grown,
  middleX,
  middleY,
  PIXEL,
  ROOM_COLUMNS,
  TILE,
} from '../../state/space.ts';
import { type Action, byTemper, confront } from './behaviour.ts';
import { fire } from './firing.ts';
import { along } from './motion.ts';
import { groundUnderKnight } from './places.ts';

const { conjureTicks } = FROG_WIZARD;

/** Falls on the whole room, but for one gap just to the left or right of the knight. */
function rain(step: Step, foe: Foe): void {
  const { y, rows, gapColumns, speed } = SPELLS.rain;
  const offset = step.pick('gap', foe.subject, [-gapColumns, 1]);
  const wanted = tileOf(middleX(step.state.knight)) + offset;
  const gap = clamp(wanted, 1, ROOM_COLUMNS - 1 - gapColumns);
  confront(step, foe, 'conjure', conjureTicks);
  for (let row = 0; row < byTemper(foe, rows); row += 1) {
    for (let column = 1; column < ROOM_COLUMNS - 1; column += 1) {
      if (column < gap || column >= gap + gapColumns) {
        const spot = { x: column * TILE + PIXEL, y: y + 2 * row * TILE };
        fire(step, foe, { kind: 'bullet', ...spot, vx: 0, vy: speed, waitTicks: conjureTicks });
      }
    }
  }
}

/** An arch over the knight, which closes on where it stood. */
function halo(step: Step, foe: Foe): void {
  const { height, bullets, spacing, speed } = SPELLS.halo;
  const { knight } = step.state;
  const eachSide = Math.floor(byTemper(foe, bullets) / 2);
  confront(step, foe, 'conjure', conjureTicks, { target: grown(knight, 2 * PIXEL) });
  for (let index = -eachSide; index <= eachSide; index += 1) {
    const [across, up] = [index * spacing, height - index * index];
    const spot = { x: middleX(knight) + across, y: middleY(knight) - up };
    const velocity = along(-across, up, speed);
    fire(step, foe, { kind: 'bullet', ...spot, ...velocity, waitTicks: conjureTicks });
  }
}

/** Low stacks that cross the room one after another from the wizard's side, to be jumped. */
function fences(step: Step, foe: Foe): void {
  const { bulletsHigh, ticksApart, speed } = SPELLS.fences;
  const count = byTemper(foe, SPELLS.fences.fences);
  const way = facingTowards(foe, step.state.knight);
  const wall = way > 0 ? TILE : (ROOM_COLUMNS - 1) * TILE;
  const ground = groundUnderKnight(step.state).y;
  confront(step, foe, 'conjure', conjureTicks);
  for (let fence = 0; fence < count; fence += 1) {
    const x = wall + way * (count - fence) * TILE;
    const flight = { vx: way * speed, vy: 0, waitTicks: conjureTicks + fence * ticksApart };
    for (let level = 0; level < bulletsHigh; level += 1) {
      fire(step, foe, { kind: 'bullet', x, y: ground - level * PIXEL - PIXEL / 2, ...flight });
    }
  }
}

export const WIZARD_SPELLS: readonly Action[] = [rain, halo, fences];
