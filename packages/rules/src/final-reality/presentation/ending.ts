import { type Banner, listed, type Row } from '@runelog/core';
import { nameOf } from '../content/names.ts';
import { heroesOf, isAlive, isOver, livingEnemies, livingHeroes } from '../queries.ts';
import type { State } from '../state.ts';
import { stats } from '../stats.ts';

const ARMOURED_DEFENCE = 20;

function summary(state: State): Row[] {
  const figures = stats(state);
  const battles = { label: 'Battles won', value: `${state.battlesWon} of ${state.battles}` };
  return [
    { label: 'Score', value: `${figures.score}`, colour: 'yellow' },
    ...(state.battles > 1 ? [battles] : []),
    { label: 'Enemies slain', value: `${figures.kills}` },
    { label: 'Turns', value: `${figures.turns}` },
    { label: 'Damage dealt and taken', value: `${figures.damageDealt}, ${figures.damageTaken}` },
  ];
}

function advice(state: State): string {
  const enemies = livingEnemies(state);
  if (heroesOf(state).some(({ mana, maxMana }) => mana * 2 > maxMana)) {
    return 'A mage fell with mana to spare. Spells ignore defence, and Paralysis spares you a blow.';
  }
  if (enemies.some(({ defence }) => defence >= ARMOURED_DEFENCE)) {
    return 'Changing weapon is free. Take the heaviest to armour.';
  }
  return enemies.length > 1
    ? 'A wounded enemy hits as hard as a fresh one. Finish them one at a time, the frail first.'
    : 'Against little defence, a light weapon deals more in the same time.';
}

function homecoming(state: State): string {
  const survivors = livingHeroes(state).map((hero) => nameOf(state, hero));
  return heroesOf(state).every(isAlive)
    ? 'The field is yours, and every hero walks off it.'
    : `The field is yours, at a price. Still standing: ${listed(survivors)}.`;
}

export function ending(state: State): Banner | undefined {
  if (!isOver(state)) {
    return undefined;
  }
  const rows = summary(state);
  if (state.phase === 'won') {
    return { title: 'VICTORY', colour: 'yellow', text: [homecoming(state)], rows };
  }
  const text = [`The ${state.beatenBy} stands over the last of your heroes.`, advice(state)];
  return { title: 'DEFEAT', colour: 'red', text, rows };
}
