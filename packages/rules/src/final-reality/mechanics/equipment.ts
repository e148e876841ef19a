import type { Ruling } from '../commands.ts';
import { CLASSES } from '../content/classes.ts';
import { armsName, equipsInWords, nameOf } from '../content/names.ts';
import { WEAPONS, type Weapon } from '../content/weapons.ts';
import type { Step } from '../events.ts';
import { atPlace, fighterById, livingHeroes } from '../queries.ts';
import type { Arms, ClassId, Hero, HeroId, State } from '../state.ts';

export function armsOf(hero: Hero): Arms {
  return hero.weapon ?? 'hands';
}

export function wielded(hero: Hero): Weapon {
  return WEAPONS[armsOf(hero)];
}

export function canWield(heroClass: ClassId, arms: Arms): boolean {
  const { type } = WEAPONS[arms];
  return type === undefined || CLASSES[heroClass].equips.includes(type);
}

export function stowWeapon(step: Step, hero: HeroId): void {
  const weapon = step.state.fighters[hero]?.weapon;
  if (weapon) {
    step.emit({ type: 'weaponStowed', hero, weapon });
  }
}

export function equip(state: State, place: number, arms: Arms): Ruling {
  const hero = atPlace(livingHeroes(state), place);
  if (!hero) {
    return `No hero stands in place ${place}.`;
  }
  if (state.active && state.active !== hero.id) {
    return `It is the turn of ${nameOf(state, fighterById(state, state.active))}.`;
  }
  if (arms === armsOf(hero)) {
    return `${nameOf(state, hero)} is fighting with that already.`;
  }
  if (arms !== 'hands' && !state.inventory.includes(arms)) {
    return `The ${armsName(arms)} is not in the inventory.`;
  }
  if (!canWield(hero.class, arms)) {
    const { name } = CLASSES[hero.class];
    return `The ${name} cannot use the ${armsName(arms)}, only ${equipsInWords(hero.class)}.`;
  }
  return (step) => {
    stowWeapon(step, hero.id);
    if (arms !== 'hands') {
      step.emit({ type: 'weaponEquipped', hero: hero.id, weapon: arms });
    }
  };
}
