import { nextOf } from '@runelog/core';
import { CLASSES } from '../content/classes.ts';
import { WEAPONS } from '../content/weapons.ts';
import { canWield } from '../mechanics/equipment.ts';
import { targetsOf } from '../mechanics/magic.ts';
import { activeHero, fighterById, isHero, livingEnemies, livingHeroes } from '../queries.ts';
import type { Arms, EnemyId, Fighter, Hero, HeroId, SpellId, State } from '../state.ts';

/** What the player has pointed at. It is the screen's, and is never logged. */
export interface Selection {
  /** In a battle the active hero, and otherwise the one being looked after. */
  readonly hero: HeroId;
  readonly enemy: EnemyId;
  readonly ally: HeroId;
  /** Without one, the hero attacks. */
  readonly spell?: SpellId;
  /** The inventory is open while there is one. */
  readonly arms?: Arms;
  /** The turn that it was made in. */
  readonly turn: number;
}

export function heroIn(state: State, { hero }: Selection): Hero {
  return fighterById(state, hero);
}

/** Whom the selected attack or spell would fall on. */
export function targetIn(state: State, { spell, enemy, ally }: Selection): Fighter | undefined {
  return targetsOf(state, spell).find(({ id }) => id === enemy || id === ally);
}

export function aimedAt(selection: Selection, target: Fighter): Selection {
  return isHero(target) ? { ...selection, ally: target.id } : { ...selection, enemy: target.id };
}

/** An attack, and then each spell. */
export function deedsOf(hero: Hero): (SpellId | undefined)[] {
  return [undefined, ...CLASSES[hero.class].spells];
}

/** The inventory from left to right: what the hero can use, lightest first, and then the rest. */
export function rackOf(state: State, hero: Hero): Arms[] {
  const weapons = state.inventory.toSorted((a, b) => WEAPONS[a].weight - WEAPONS[b].weight);
  return [
    ...weapons.filter((weapon) => canWield(hero.class, weapon)),
    ...(hero.weapon ? ['hands' as const] : []),
    ...weapons.filter((weapon) => !canWield(hero.class, weapon)),
  ];
}

/** Left and Right: the next weapon, target or hero, wrapping around at either end. */
export function shifted(state: State, selection: Selection, by: -1 | 1): Selection {
  const hero = heroIn(state, selection);
  const target = targetIn(state, selection);
  if (selection.arms) {
    return { ...selection, arms: nextOf(rackOf(state, hero), selection.arms, by) };
  }
  if (target && state.phase === 'fighting') {
    return aimedAt(selection, nextOf(targetsOf(state, selection.spell), target, by));
  }
  return { ...selection, hero: nextOf(livingHeroes(state), hero, by).id };
}

/** Closes the inventory, keeps the target while it stands, and offers Cure to the worst hurt. */
export function reselect(state: State, previous: Selection | undefined): Selection {
  const [heroes, enemies] = [livingHeroes(state), livingEnemies(state)];
  const [weakest] = heroes.toSorted((a, b) => a.hp / a.maxHp - b.hp / b.maxHp);
  const kept = heroes.find(({ id }) => id === previous?.hero);
  const enemy = enemies.find(({ id }) => id >= (previous?.enemy ?? '')) ?? enemies.at(-1);
  const isSameTurn = previous?.turn === state.totals.turns && state.phase === 'fighting';
  return {
    hero: (activeHero(state) ?? kept ?? heroes[0])?.id ?? 'hero1',
    enemy: enemy?.id ?? 'enemy1',
    ally: (isSameTurn ? previous?.ally : weakest?.id) ?? 'hero1',
    spell: isSameTurn ? previous?.spell : undefined,
    turn: state.totals.turns,
  };
}
