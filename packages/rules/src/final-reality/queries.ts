import {
  ENEMY_IDS,
  type Enemy,
  type EnemyKind,
  type Fighter,
  type FighterId,
  HERO_IDS,
  type Hero,
  type State,
} from './state.ts';

export function isHero(fighter: Fighter): fighter is Hero {
  return 'class' in fighter;
}

export function isAlive(fighter: Fighter): boolean {
  return fighter.hp > 0;
}

export function isOver({ phase }: State): boolean {
  return phase === 'won' || phase === 'lost';
}

export function fighterById<Id extends FighterId>(
  state: State,
  id: Id,
): NonNullable<State['fighters'][Id]> {
  const fighter = state.fighters[id];
  if (!fighter) {
    throw new Error(`There is no ${id}`);
  }
  return fighter;
}

/** From left to right, the fallen too. */
export function heroesOf({ fighters }: State): Hero[] {
  return HERO_IDS.map((id) => fighters[id]).filter((hero) => hero !== undefined);
}

export function enemiesOf({ fighters }: State): Enemy[] {
  return ENEMY_IDS.map((id) => fighters[id]).filter((enemy) => enemy !== undefined);
}

export function fightersOf(state: State): Fighter[] {
  return [...heroesOf(state), ...enemiesOf(state)];
}

export function livingHeroes(state: State): Hero[] {
  return heroesOf(state).filter(isAlive);
}

export function livingEnemies(state: State): Enemy[] {
  return enemiesOf(state).filter(isAlive);
}

export function activeHero(state: State): Hero | undefined {
  const fighter = state.active && state.fighters[state.active];
  return fighter && isHero(fighter) ? fighter : undefined;
}

export function bandAhead({ bands, battlesWon }: State): EnemyKind[] {
  return bands[battlesWon] ?? [];
}

/** A fighter's place in its row, from 1. */
export function placeOf({ id }: Fighter): number {
  return Number(id.at(-1));
}

export function atPlace<Kind extends Fighter>(row: Kind[], place: number): Kind | undefined {
  return row.find((fighter) => placeOf(fighter) === place);
}

/** Whose dice are whose: 1 to 4 for the heroes, and 11 to 15 for the enemies. */
export function subjectOf(fighter: Fighter): number {
  return placeOf(fighter) + (isHero(fighter) ? 0 : 10);
}
