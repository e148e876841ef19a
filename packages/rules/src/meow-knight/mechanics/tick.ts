import type { Step } from '../events.ts';
import type { Button } from '../state/knight.ts';
import { holdButtons } from './buttons.ts';
import { settleFloor } from './floors.ts';
import { runFoes } from './foes/run.ts';
import { moveKnight, steerKnight } from './movement.ts';
import { resolveShots } from './shots.ts';
import { useSkills } from './skills.ts';
import { beginSlash, cut } from './sword.ts';
import { runThings } from './things.ts';

/** Time passes, and the knight does as the buttons say. */
export function knightsTurn(step: Step, held: readonly Button[]): void {
  step.emit({ type: 'ticked' });
  holdButtons(step, held);
  steerKnight(step);
  useSkills(step);
  beginSlash(step);
  moveKnight(step);
}

/** The knight acts first, so a blow that kills also spares it the foe's touch. */
export function tick(step: Step, held: readonly Button[]): void {
  knightsTurn(step, held);
  cut(step);
  resolveShots(step);
  runFoes(step);
  runThings(step);
  settleFloor(step);
}
