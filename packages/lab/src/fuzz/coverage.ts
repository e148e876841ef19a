import type { Accepted, Game } from '@runelog/core';

/** How often each type of event happened, and each side of each chance. Plain data. */
export interface Coverage {
  readonly events: Record<string, number>;
  /** By a name such as `hit 80%`: the successes and the failures. */
  readonly chances: Record<string, [successes: number, failures: number]>;
}

function chanceName(label: string, percent: number): string {
  return `${label} ${percent}%`;
}

/** All that the game declares, at zero. */
export function blankCoverage(game: Game): Coverage {
  return {
    events: Object.fromEntries((game.eventTypes ?? []).map((type) => [type, 0])),
    chances: Object.fromEntries(
      (game.chances ?? []).map(([label, percent]) => [chanceName(label, percent), [0, 0]]),
    ),
  };
}

function addSides({ chances }: Coverage, name: string, successes: number, failures: number): void {
  const sides = chances[name] ?? [0, 0];
  sides[0] += successes;
  sides[1] += failures;
  chances[name] = sides;
}

export function cover(coverage: Coverage, { events, draws }: Accepted): void {
  for (const { type } of events) {
    coverage.events[type] = (coverage.events[type] ?? 0) + 1;
  }
  for (const [, label, , , value, percent] of draws) {
    if (percent !== undefined) {
      addSides(
        coverage,
        chanceName(label, percent),
        Number(value < percent),
        Number(value >= percent),
      );
    }
  }
}

export function mergeCoverage(total: Coverage, part: Coverage): void {
  for (const [type, count] of Object.entries(part.events)) {
    total.events[type] = (total.events[type] ?? 0) + count;
  }
  for (const [name, sides] of Object.entries(part.chances)) {
    addSides(total, name, ...sides);
  }
}

export interface Gaps {
  readonly events: string[];
  /** Such as `hit 80% failing`. A chance of 0% or 100% has only one side. */
  readonly chances: string[];
}

export function gapsIn({ events, chances }: Coverage): Gaps {
  return {
    events: Object.keys(events).filter((type) => events[type] === 0),
    chances: Object.entries(chances).flatMap(([name, [successes, failures]]) => {
      const percent = Number.parseInt(name.slice(name.lastIndexOf(' ')), 10);
      return [
        ...(successes === 0 && percent > 0 ? [`${name} succeeding`] : []),
        ...(failures === 0 && percent < 100 ? [`${name} failing`] : []),
      ];
    }),
  };
}
