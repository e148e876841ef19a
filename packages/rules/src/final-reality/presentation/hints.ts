import { hintsFrom } from '../../shared/hints.ts';
import { CLASSES } from '../content/classes.ts';
import { wielded } from '../mechanics/equipment.ts';
import { obstacleTo } from '../mechanics/magic.ts';
import { activeHero, livingEnemies, livingHeroes } from '../queries.ts';
import type { Hero, State } from '../state.ts';

function onTurn(test: (hero: Hero, state: State) => boolean): (state: State) => boolean {
  return (state) => {
    const hero = activeHero(state);
    return hero !== undefined && test(hero, state);
  };
}

export const hints = hintsFrom<State>([
  {
    id: 'party',
    text: 'This party is ready: {confirm} starts. Or pick a hero with {left} and {right}, and change their class with {class}.',
    applies: ({ phase }) => phase === 'mustering',
  },
  {
    id: 'attack',
    text: 'Choose an enemy with {left} and {right}, and attack with {confirm}. The number over each is what you would deal.',
    applies: onTurn(() => true),
  },
  {
    id: 'magic',
    text: '{magic} goes through the spells, and {confirm} casts. Spells ignore defence.',
    applies: onTurn((hero) => CLASSES[hero.class].spells.length > 0),
  },
  {
    id: 'cure',
    text: 'A hero is badly hurt, and the fallen do not return. Choose Cure with {magic}.',
    applies: onTurn(
      (hero, state) =>
        !obstacleTo(hero, 'cure') && livingHeroes(state).some(({ hp, maxHp }) => hp * 2 < maxHp),
    ),
  },
  {
    id: 'armour',
    text: 'Defence is eating your blows. Changing weapon is free: {equipment} opens the inventory.',
    applies: onTurn(
      (hero, state) =>
        hero.maxMana === 0 &&
        livingEnemies(state).some(({ defence }) => defence * 2 > wielded(hero).attack),
    ),
  },
  {
    id: 'weight',
    text: "A hero waits for their weapon's weight after acting. The arrow at the left shows this hero's next turn.",
    applies: onTurn(() => true),
  },
  {
    id: 'loot',
    text: 'Pick a hero with {left} and {right}, and hand over the new weapon with {equipment}.',
    applies: ({ phase }) => phase === 'resting',
  },
]);
