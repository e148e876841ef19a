import { capitalised } from '@runelog/core';
import { percentOf } from '../../shared/numbers.ts';
import type { Ruling } from '../commands.ts';
import { CLASSES } from '../content/classes.ts';
import { nameOf } from '../content/names.ts';
import { SPELLS } from '../content/spells.ts';
import { activeHero, atPlace, livingEnemies, livingHeroes } from '../queries.ts';
import type { Fighter, Hero, SpellId, State } from '../state.ts';
import { NO_BATTLE } from './combat.ts';
import { hurt } from './damage.ts';
import { wielded } from './equipment.ts';
import { joinQueue } from './queue.ts';
import { inflict } from './statuses.ts';

export function targetsOf(state: State, spell: SpellId | undefined): Fighter[] {
  return spell && SPELLS[spell].healsPercent ? livingHeroes(state) : livingEnemies(state);
}

export function healingOf({ hp, maxHp }: Fighter, percent: number): number {
  return Math.min(maxHp - hp, percentOf(maxHp, percent));
}

/** Why the hero cannot cast the spell on anyone. */
export function obstacleTo(hero: Hero, spell: SpellId): string | undefined {
  const { name, spells } = CLASSES[hero.class];
  const { mana } = SPELLS[spell];
  if (!spells.includes(spell)) {
    return `The ${name} does not know ${capitalised(spell)}.`;
  }
  if (!wielded(hero).magic) {
    return 'A spell needs a staff.';
  }
  return hero.mana < mana
    ? `${capitalised(spell)} takes ${mana} mana, and the ${name} has ${hero.mana}.`
    : undefined;
}

export function cast(state: State, spell: SpellId, place: number): Ruling {
  const { mana, strikes, healsPercent, inflicts } = SPELLS[spell];
  const hero = activeHero(state);
  if (!hero) {
    return NO_BATTLE;
  }
  const obstacle = obstacleTo(hero, spell);
  const chosen = atPlace(targetsOf(state, spell), place);
  if (obstacle || !chosen) {
    return obstacle ?? `No ${healsPercent ? 'hero' : 'enemy'} stands in place ${place}.`;
  }
  if (healsPercent && chosen.hp === chosen.maxHp) {
    return `${nameOf(state, chosen)} is unhurt.`;
  }
  const [by, target] = [hero.id, chosen.id];
  const { magic = 0 } = wielded(hero);
  return (step) => {
    step.emit({ type: 'spellCast', by, spell, target, mana });
    if (healsPercent) {
      step.emit({ type: 'healed', target, amount: healingOf(chosen, healsPercent), cause: spell });
    }
    if (strikes) {
      hurt(step, { target, by, amount: magic, cause: spell });
    }
    if (inflicts) {
      inflict(step, target, inflicts, magic);
    }
    joinQueue(step, by);
  };
}
