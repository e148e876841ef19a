import type { Game, OptionChoice } from '@runelog/core';
import type { Host } from '../host.ts';
import { type Standing, summaryOf } from './summary.ts';

type Value = OptionChoice['values'][number];

/** A run opens the value that it was played with, and by winning, any that needs it. */
function opens({ options, outcome, isWhole }: Standing, name: string, value: Value): boolean {
  const isEarned = options[name] === value.needs && outcome === 'won' && isWhole;
  return isEarned || options[name] === value.value;
}

/** The values of a game's choices that its saves have not yet unlocked. */
export async function lockedValues(host: Host, game: Game): Promise<Set<Value>> {
  let locked = Object.entries(game.choices ?? {}).flatMap(([name, { values }]) =>
    values.filter(({ needs }) => needs !== undefined).map((value) => ({ name, value })),
  );
  for (const save of locked.length > 0 ? await host.saves(game) : []) {
    const summary = locked.length > 0 && (await summaryOf(save, { skipsDamage: true }));
    if (summary && summary.outcome !== 'damaged') {
      locked = locked.filter(({ name, value }) => !opens(summary, name, value));
    }
  }
  return new Set(locked.map(({ value }) => value));
}
