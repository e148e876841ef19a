import { type Dice, type Draw, type GameEvent, RepeatCounter, sameJson } from '@runelog/core';
import type { Contrast } from './report.ts';

export interface Happened {
  readonly events: readonly GameEvent[];
  readonly draws: readonly Draw[];
}

function firstUnequal(left: readonly unknown[], right: readonly unknown[]): number {
  const length = Math.max(left.length, right.length);
  for (let index = 0; index < length; index += 1) {
    if (!sameJson(left[index], right[index])) {
      return index;
    }
  }
  return Infinity;
}

/** The first draw or event, in the order that they happened, in which two takes of a step differ. */
export function firstContrast(
  recorded: Happened,
  recomputed: Happened,
): (Contrast & { kind: 'draw' | 'event' }) | undefined {
  const event = firstUnequal(recorded.events, recomputed.events);
  const draw = firstUnequal(recorded.draws, recomputed.draws);
  if (event === Infinity && draw === Infinity) {
    return undefined;
  }
  const drawnBefore = Math.min(
    recorded.draws[draw]?.[0] ?? Infinity,
    recomputed.draws[draw]?.[0] ?? Infinity,
  );
  const [kind, list, index] =
    drawnBefore <= event
      ? (['draw', 'draws', draw] as const)
      : (['event', 'events', event] as const);
  return {
    kind,
    what: `${kind} ${index}`,
    recorded: recorded[list][index],
    recomputed: recomputed[list][index],
  };
}

/** The first recorded draw that is not what the seed gives. It needs no rules. */
export function forgedDraw(dice: Dice, key: number, draws: readonly Draw[]): Contrast | undefined {
  const repeats = new RepeatCounter();
  for (const [index, draw] of draws.entries()) {
    const [, label, subject, sides, value] = draw;
    const rolled = dice(key, label, subject, repeats.next(label, subject), sides);
    if (rolled !== value) {
      return { what: `draw ${index}`, recorded: draw, recomputed: draw.with(4, rolled) };
    }
  }
  return undefined;
}
