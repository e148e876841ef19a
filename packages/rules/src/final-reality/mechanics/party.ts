import type { JsonObject } from '@runelog/core';
import type { Ruling } from '../commands.ts';
import { CLASSES, DEFAULT_PARTY } from '../content/classes.ts';
import { THREATS } from '../content/quests.ts';
import { WEAPONS } from '../content/weapons.ts';
import type { Step } from '../events.ts';
import { type ClassId, HERO_IDS, type HeroId, type State, WEAPON_IDS } from '../state.ts';
import { gatherBands } from './encounters.ts';
import { canWield, stowWeapon } from './equipment.ts';

function enlist(step: Step, hero: HeroId, heroClass: ClassId): void {
  const { hp, mana, defence, favours } = CLASSES[heroClass];
  stowWeapon(step, hero);
  step.emit({ type: 'recruited', hero, class: heroClass, hp, mana, defence });
  const { inventory } = step.state;
  const weapon = [favours, ...WEAPON_IDS.toReversed()].find(
    (each) => inventory.includes(each) && canWield(heroClass, each),
  );
  if (weapon) {
    step.emit({ type: 'weaponEquipped', hero, weapon });
  }
}

export function start(step: Step, { mode }: JsonObject): void {
  step.emit({
    type: 'questBegan',
    battles: mode === 'gauntlet' ? THREATS.length : 1,
    inventory: WEAPON_IDS.filter((weapon) => !WEAPONS[weapon].isLoot),
  });
  for (const hero of HERO_IDS) {
    enlist(step, hero, DEFAULT_PARTY[hero]);
  }
  gatherBands(step);
}

export function recruit(state: State, place: number, heroClass: ClassId): Ruling {
  const hero = HERO_IDS[place - 1];
  if (state.phase !== 'mustering') {
    return 'The party is chosen before the first battle.';
  }
  if (!hero) {
    return `The party has places 1 to ${HERO_IDS.length}.`;
  }
  if (state.fighters[hero]?.class === heroClass) {
    return `The ${CLASSES[heroClass].name} is in place ${place} already.`;
  }
  return (step) => enlist(step, hero, heroClass);
}
