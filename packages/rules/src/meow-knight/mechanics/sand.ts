import { SAND } from '../content/things.ts';
import type { Step } from '../events.ts';
import { TERRAIN, tileAt, tileOf } from '../queries/terrain.ts';
import { bottomOf } from '../state/space.ts';

function shakeUnderfoot(step: Step): void {
  const { knight, room, crumbling, tick } = step.state;
  const row = tileOf(bottomOf(knight));
  for (let column = tileOf(knight.x); column <= tileOf(knight.x + knight.width - 1); column += 1) {
    const isSand = tileAt(room.rows, column, row) === TERRAIN.sand;
    if (isSand && !crumbling.some((tile) => tile.column === column && tile.row === row)) {
      const fallsAt = tick + SAND.fallsAfterTicks;
      const returnsAt = tick + SAND.returnsAfterTicks;
      step.emit({ type: 'sandShook', column, row, fallsAt, returnsAt });
    }
  }
}

/** Sand comes back, so that no room can be left without a way through. */
export function runSand(step: Step): void {
  const { tick, crumbling } = step.state;
  for (const { column, row, fallsAt, returnsAt } of crumbling) {
    if (tick >= returnsAt) {
      step.emit({ type: 'sandReturned', column, row });
    } else if (tick === fallsAt) {
      step.emit({ type: 'sandFell', column, row });
    }
  }
  if (step.state.knight.isGrounded) {
    shakeUnderfoot(step);
  }
}
