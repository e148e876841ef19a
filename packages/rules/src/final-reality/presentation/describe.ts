import { capitalised, listed } from '@runelog/core';
import { CLASSES } from '../content/classes.ts';
import { nameOf } from '../content/names.ts';
import { armsOf } from '../mechanics/equipment.ts';
import { activeHero, bandAhead, livingEnemies, livingHeroes, placeOf } from '../queries.ts';
import { CLASS_IDS, type Fighter, type Hero, type State } from '../state.ts';
import { progress } from '../stats.ts';
import { blowOf, comingTurns } from './forecast.ts';
import {
  armsInWords,
  classInWords,
  conditionInWords,
  deedInWords,
  fighterInWords,
} from './wording.ts';

const TURNS_TOLD = 6;

function roll(side: string, fighters: Fighter[], say: (fighter: Fighter) => string): string[] {
  return fighters.map((fighter) => `${side} ${placeOf(fighter)}: ${say(fighter)}`);
}

function inventoryInWords({ inventory }: State): string {
  return `Inventory: ${listed(inventory.map(armsInWords))}.`;
}

function inCamp(state: State, isFull: boolean): string[] {
  const isMustering = state.phase === 'mustering';
  const recruit = isMustering ? ', "recruit PLACE CLASS"' : '';
  return [
    `You are ${progress(state)}. Ahead: ${listed(bandAhead(state))}.`,
    ...roll('Hero', livingHeroes(state), (hero) => fighterInWords(state, hero)),
    ...(isFull && isMustering ? CLASS_IDS.map(classInWords) : []),
    ...(isFull ? [inventoryInWords(state)] : []),
    `Type "start"${recruit} or "equip PLACE WEAPON".`,
  ];
}

function inBattle(state: State, hero: Hero, isFull: boolean): string[] {
  const say = (fighter: Fighter): string =>
    isFull ? fighterInWords(state, fighter) : `${conditionInWords(state, fighter)}.`;
  const next = comingTurns(state, hero, TURNS_TOLD).map(({ fighter }) => nameOf(state, fighter));
  const { spells } = CLASSES[hero.class];
  const casts = spells.map((spell) => `"cast ${spell} PLACE"`);
  const commands = ['"attack PLACE"', ...casts, `"equip ${placeOf(hero)} WEAPON"`];
  return [
    ...roll(
      'Enemy',
      livingEnemies(state),
      (enemy) => `${say(enemy)} An attack deals ${blowOf(hero, undefined, enemy)}.`,
    ),
    ...roll('Hero', livingHeroes(state), say),
    ...(isFull
      ? [inventoryInWords(state), ...spells.map((spell) => deedInWords(hero, spell))]
      : []),
    `It is the turn of ${nameOf(state, hero)}, with ${armsInWords(armsOf(hero))}.`,
    `Then: ${next.join(', ')}. Type ${listed(commands, 'or')}.`,
  ];
}

export function describe(state: State, detail: 'brief' | 'full'): string[] {
  const hero = activeHero(state);
  if (hero) {
    return inBattle(state, hero, detail === 'full');
  }
  return state.phase === 'mustering' || state.phase === 'resting'
    ? inCamp(state, detail === 'full')
    : [`${capitalised(progress(state))}.`];
}
