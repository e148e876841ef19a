// Descriptions that the mouse, the selection and line mode share.
import { capitalised, counted, listed } from '@runelog/core';
import { CLASSES } from '../content/classes.ts';
import { ENEMIES } from '../content/enemies.ts';
import { armsName, equipsInWords, nameOf } from '../content/names.ts';
import { type Infliction, SPELLS, STATUSES } from '../content/spells.ts';
import { WEAPONS } from '../content/weapons.ts';
import { armsOf, canWield } from '../mechanics/equipment.ts';
import { obstacleTo } from '../mechanics/magic.ts';
import { damageEachTurn } from '../mechanics/statuses.ts';
import { isAlive, isHero } from '../queries.ts';
import {
  type Arms,
  type ClassId,
  type Fighter,
  type Hero,
  type SpellId,
  STATUS_IDS,
  type State,
} from '../state.ts';
import { previewOf } from './forecast.ts';
import { ABOUT } from './looks.ts';
import { heroIn, type Selection, targetIn } from './selection.ts';

const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

export function armsInWords(arms: Arms): string {
  const { type, attack, weight, magic } = WEAPONS[arms];
  const figures = `attack ${attack}, ${magic ? `magic ${magic}, ` : ''}weight ${weight}`;
  return `${armsName(arms)} (${type ? `${type}, ` : ''}${figures})`;
}

export function offerInWords(hero: Hero, arms: Arms): string {
  const objection = `The ${CLASSES[hero.class].name} cannot use it.`;
  return sentences(`${armsInWords(arms)}.`, !canWield(hero.class, arms) && objection);
}

function inflictionInWords({ status, percent }: Infliction, strength: number): string {
  const { turns, takesTurn } = STATUSES[status];
  const effect = takesTurn
    ? 'one lost turn'
    : `${damageEachTurn(status, strength)} damage on each of ${turns} turns`;
  return `${capitalised(status)}${percent ? ` ${percent}% of the time` : ''}: ${effect}.`;
}

export function deedInWords(hero: Hero, spell: SpellId | undefined): string {
  const { attack, magic = 0 } = WEAPONS[armsOf(hero)];
  if (!spell) {
    return `Attack: ${attack} damage, less the target's defence.`;
  }
  const { mana, strikes, healsPercent, inflicts } = SPELLS[spell];
  return (
    obstacleTo(hero, spell) ??
    sentences(
      `${capitalised(spell)}, for ${mana} mana.`,
      strikes && `Deals ${magic}, whatever the defence.`,
      healsPercent !== undefined && `Restores ${healsPercent}% of an ally's HP.`,
      inflicts && inflictionInWords(inflicts, magic),
    )
  );
}

export function classInWords(heroClass: ClassId): string {
  const { name, hp, defence, mana, spells } = CLASSES[heroClass];
  return sentences(
    `${name}: ${hp} HP, defence ${defence}. Uses ${equipsInWords(heroClass)}.`,
    mana > 0 && `Casts ${listed(spells.map(capitalised))}, with ${mana} mana.`,
    ABOUT[heroClass],
  );
}

export function conditionInWords(state: State, fighter: Fighter): string {
  const statuses = STATUS_IDS.flatMap((status) => {
    const turns = fighter.statuses[status]?.turns;
    return turns ? `${STATUSES[status].adjective} for ${counted(turns, 'turn')}` : [];
  });
  const mana = isHero(fighter) && fighter.maxMana > 0 ? [`${fighter.mana} mana`] : [];
  const parts = isAlive(fighter)
    ? [`${fighter.hp}/${fighter.maxHp} HP`, ...mana, ...statuses]
    : ['fallen'];
  return [nameOf(state, fighter), ...parts].join(', ');
}

export function fighterInWords(state: State, fighter: Fighter): string {
  const condition = `${conditionInWords(state, fighter)}.`;
  if (!isAlive(fighter)) {
    return condition;
  }
  if (isHero(fighter)) {
    return `${condition} Defence ${fighter.defence}. ${armsInWords(armsOf(fighter))}.`;
  }
  const { attack, defence, weight, kind } = fighter;
  const { inflicts } = ENEMIES[kind];
  return sentences(
    `${condition} Attack ${attack}, defence ${defence}, weight ${weight}.`,
    inflicts && inflictionInWords(inflicts, attack),
    ABOUT[kind],
  );
}

export function selectionInWords(state: State, selection: Selection): string {
  const { arms, spell } = selection;
  const [hero, target] = [heroIn(state, selection), targetIn(state, selection)];
  if (arms) {
    return offerInWords(hero, arms);
  }
  if (!target || state.phase !== 'fighting') {
    return fighterInWords(state, hero);
  }
  const preview = previewOf(hero, spell, target);
  return `${capitalised(spell ?? 'attack')} on ${conditionInWords(state, target)}: ${preview}.`;
}
