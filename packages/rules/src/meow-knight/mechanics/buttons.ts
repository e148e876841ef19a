import { KNIGHT } from '../content/knight.ts';
import type { Step } from '../events.ts';
import type { Button, Knight } from '../state/knight.ts';
import type { State } from '../state.ts';

export function holdButtons(step: Step, held: readonly Button[]): void {
  const before = step.state.knight.held;
  if (held.length !== before.length || held.some((button) => !before.includes(button))) {
    step.emit({ type: 'buttonsChanged', held });
  }
}

/** True for a short while after a press, until the knight acts on it. */
export function wants({ knight, tick }: State, button: Button): boolean {
  return tick - (knight.pressedAt[button] ?? -Infinity) <= KNIGHT.bufferTicks;
}

/** -1, 0 or 1. Left and right together cancel out. */
export function steeringOf({ held }: Knight): number {
  return Number(held.includes('right')) - Number(held.includes('left'));
}
