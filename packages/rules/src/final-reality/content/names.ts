import { capitalised, listed } from '@runelog/core';
import { fightersOf, isHero } from '../queries.ts';
import type { Arms, ClassId, Fighter, State } from '../state.ts';
import { CLASSES } from './classes.ts';

export function kindName(fighter: Fighter): string {
  return isHero(fighter) ? CLASSES[fighter.class].name : capitalised(fighter.kind);
}

/** Fighters of one kind are lettered from the left. */
export function nameOf(state: State, fighter: Fighter): string {
  const name = kindName(fighter);
  const alike = fightersOf(state).filter((other) => kindName(other) === name);
  const letter = 'ABCDE'[alike.findIndex(({ id }) => id === fighter.id)];
  return alike.length > 1 && letter ? `${name} ${letter}` : name;
}

export function armsName(arms: Arms): string {
  return arms === 'hands' ? 'Bare hands' : capitalised(arms);
}

const PLURALS = { knife: 'knives', sword: 'swords', axe: 'axes', bow: 'bows', staff: 'staves' };

export function equipsInWords(heroClass: ClassId): string {
  return listed(CLASSES[heroClass].equips.map((type) => PLURALS[type]));
}
