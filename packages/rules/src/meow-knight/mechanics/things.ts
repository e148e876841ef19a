import { ITEMS } from '../content/shop.ts';
import type { Step } from '../events.ts';
import { overlap } from '../state/space.ts';
import type { Thing } from '../state/things.ts';
import { healKnight } from './harm.ts';
import { runSand } from './sand.ts';
import { moveTraps, springTraps } from './traps.ts';

function pickUp(step: Step, { id, kind }: Thing): void {
  const { hp, maxHp } = step.state.knight;
  if (kind === 'key') {
    step.emit({ type: 'keyTaken', id });
  } else if (kind === 'fish' && hp < maxHp) {
    step.emit({ type: 'fishEaten', id });
    healKnight(step, ITEMS.fish.hp, 'fish');
  }
}

export function runThings(step: Step): void {
  runSand(step);
  moveTraps(step);
  springTraps(step);
  const { things, tick, knight } = step.state;
  for (const thing of [...things]) {
    if (tick >= (thing.goneAt ?? Infinity)) {
      step.emit({ type: 'thingVanished', id: thing.id });
    } else if (knight.hp > 0 && overlap(thing, knight)) {
      pickUp(step, thing);
    }
  }
}
