import type { Bot } from '@runelog/core';
import { sum } from '../../shared/numbers.ts';
import type { Command } from '../commands.ts';
import { CLASSES } from '../content/classes.ts';
import { SPELLS, STATUSES } from '../content/spells.ts';
import { WEAPONS } from '../content/weapons.ts';
import { damageTo } from '../mechanics/damage.ts';
import { armsOf, canWield, wielded } from '../mechanics/equipment.ts';
import { healingOf, obstacleTo } from '../mechanics/magic.ts';
import { activeHero, livingEnemies, livingHeroes, placeOf } from '../queries.ts';
import { type Enemy, type Hero, type SpellId, type State, WEAPON_IDS } from '../state.ts';

/** A deed, and roughly how much HP it saves the party. */
interface Deed {
  readonly command: Command;
  readonly worth: number;
}

/** About what a party deals in a unit of time. */
const PARTY_PACE = 7;
/** Mana that is spent now cannot be spent later. In HP, for each point. */
const WORTH_OF_MANA = 0.8;

function usualBlow(state: State, enemy: Enemy): number {
  const heroes = livingHeroes(state);
  return sum(heroes.map((hero) => damageTo(hero, enemy.attack))) / heroes.length;
}

/** Damage is worth the most against whoever deals the most for the HP that it has left. */
function worthOfDamage(state: State, enemy: Enemy, damage: number): number {
  const hpLeft = sum(livingEnemies(state).map(({ hp }) => hp));
  const timeLeft = hpLeft / PARTY_PACE;
  return (Math.min(1, damage / enemy.hp) * timeLeft * usualBlow(state, enemy)) / enemy.weight;
}

function worthOfHex(state: State, spell: SpellId, magic: number, enemy: Enemy): number {
  const { strikes, inflicts } = SPELLS[spell];
  const blow = strikes ? magic : 0;
  if (!inflicts || enemy.statuses[inflicts.status] || blow >= enemy.hp) {
    return worthOfDamage(state, enemy, blow);
  }
  const odds = (inflicts.percent ?? 100) / 100;
  // Poison and burns come late, and the victim may not live to feel them.
  return STATUSES[inflicts.status].takesTurn
    ? worthOfDamage(state, enemy, blow) + odds * usualBlow(state, enemy)
    : worthOfDamage(state, enemy, blow + (odds * magic) / 2);
}

function castings(state: State, hero: Hero, spell: SpellId): Deed[] {
  const { healsPercent, mana } = SPELLS[spell];
  const cost = mana * WORTH_OF_MANA;
  if (healsPercent) {
    return livingHeroes(state).map((ally) => ({
      command: ['cast', spell, placeOf(ally)],
      worth: healingOf(ally, healsPercent) * 2 * (1 - ally.hp / ally.maxHp) - cost,
    }));
  }
  return livingEnemies(state).map((enemy) => ({
    command: ['cast', spell, placeOf(enemy)],
    worth: worthOfHex(state, spell, wielded(hero).magic ?? 0, enemy) - cost,
  }));
}

function deedsOf(state: State, hero: Hero): Deed[] {
  const attacks = livingEnemies(state).map(
    (enemy): Deed => ({
      command: ['attack', placeOf(enemy)],
      worth: worthOfDamage(state, enemy, damageTo(enemy, wielded(hero).attack)),
    }),
  );
  const spells = CLASSES[hero.class].spells.filter((spell) => !obstacleTo(hero, spell));
  return [...attacks, ...spells.flatMap((spell) => castings(state, hero, spell))];
}

/** The deed and weapon that are worth the most for the wait. It takes up the weapon first. */
function bestCommand(state: State, hero: Hero): Command {
  const weapons = WEAPON_IDS.filter(
    (weapon) =>
      (weapon === hero.weapon || state.inventory.includes(weapon)) && canWield(hero.class, weapon),
  );
  const plans = (weapons.length > 0 ? weapons : [undefined]).flatMap((weapon) =>
    deedsOf(state, { ...hero, weapon }).map(({ command, worth }) => {
      const arms = weapon ?? ('hands' as const);
      return { command, arms, rate: worth / WEAPONS[arms].weight };
    }),
  );
  const { command, arms } = plans.reduce((best, plan) => (plan.rate > best.rate ? plan : best));
  return arms === armsOf(hero) ? command : ['equip', placeOf(hero), arms];
}

/** Keeps the party that it is given, and looks one deed ahead. */
export const hero: Bot<State> = () => (state) => {
  const active = activeHero(state);
  return active ? bestCommand(state, active) : ['start'];
};
