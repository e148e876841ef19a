import type { Command } from '../commands.ts';
import { CLASSES } from '../content/classes.ts';
import { activeHero, isOver, livingEnemies, livingHeroes, placeOf } from '../queries.ts';
import { CLASS_IDS, type Hero, type State } from '../state.ts';
import { canWield } from './equipment.ts';
import { targetsOf } from './magic.ts';
import { accepted } from './turn.ts';

function changesOfWeapon(state: State, hero: Hero): Command[] {
  return [...state.inventory, 'hands' as const]
    .filter((arms) => canWield(hero.class, arms))
    .map((arms) => ['equip', placeOf(hero), arms]);
}

function inBattle(state: State, hero: Hero): Command[] {
  const attacks = livingEnemies(state).map((enemy): Command => ['attack', placeOf(enemy)]);
  const spells = CLASSES[hero.class].spells.flatMap((spell) =>
    targetsOf(state, spell).map((target): Command => ['cast', spell, placeOf(target)]),
  );
  return [...attacks, ...spells, ...changesOfWeapon(state, hero)];
}

function inCamp(state: State): Command[] {
  const changes = livingHeroes(state).flatMap((hero) => [
    ...CLASS_IDS.map((heroClass): Command => ['recruit', placeOf(hero), heroClass]),
    ...changesOfWeapon(state, hero),
  ]);
  return [['start'], ...changes];
}

export function legal(state: State): Command[] {
  if (isOver(state)) {
    return [];
  }
  const hero = activeHero(state);
  const candidates = hero ? inBattle(state, hero) : inCamp(state);
  return accepted(state, candidates);
}
