// The mouse: one click selects a thing, and a click on what is selected acts on it.
import type { Inspection, Intent, Point } from '@runelog/core';
import { targetsOf } from '../mechanics/magic.ts';
import { heroesOf, isAlive, isHero, livingEnemies } from '../queries.ts';
import { CLASS_IDS, type Fighter, type State } from '../state.ts';
import { choose, confirm, recruitAs } from './intents.ts';
import { cardAt, covers, DIVIDER_ROW, spanOf } from './layout.ts';
import { deedTabs } from './screens/battle.ts';
import { LOOT_CARD, newestLoot } from './screens/camp.ts';
import { cardsOf, pegsOf } from './screens/inventory.ts';
import { aimedAt, heroIn, rackOf, type Selection, targetIn } from './selection.ts';
import { classInWords, deedInWords, fighterInWords, offerInWords } from './wording.ts';

type Found = Inspection<State> | undefined;

function clickOn(state: State, fighter: Fighter, selection: Selection): Intent<State> | undefined {
  const closed = { ...selection, arms: undefined };
  if (!selection.arms && fighter.id === targetIn(state, selection)?.id) {
    return confirm(state, selection);
  }
  if (targetsOf(state, selection.spell).includes(fighter)) {
    return choose(state, aimedAt(closed, fighter));
  }
  if (!isHero(fighter)) {
    return choose(state, aimedAt({ ...closed, spell: undefined }, fighter));
  }
  if (fighter.id === selection.hero) {
    const arms = selection.arms ? undefined : rackOf(state, fighter)[0];
    return choose(state, { ...selection, arms });
  }
  const canBeChosen = state.phase !== 'fighting' && isAlive(fighter);
  return canBeChosen ? choose(state, { ...closed, hero: fighter.id }) : undefined;
}

function amongFighters(state: State, row: Fighter[], cell: Point, selection: Selection): Found {
  const fighter = row.find((each) => covers(spanOf(state, each), cell));
  return (
    fighter && { text: fighterInWords(state, fighter), intent: clickOn(state, fighter, selection) }
  );
}

function inInventory(state: State, cell: Point, selection: Selection): Found {
  const shelf = (cell.y === 0 ? pegsOf : cardsOf)(state, selection);
  const arms = shelf.find((each) => covers(each, cell))?.arms;
  const act = arms === selection.arms ? confirm : choose;
  return (
    arms && {
      text: offerInWords(heroIn(state, selection), arms),
      intent: act(state, { ...selection, arms }),
    }
  );
}

function amongDeeds(state: State, cell: Point, selection: Selection): Found {
  const hero = heroIn(state, selection);
  const tab = deedTabs(hero).find((each) => covers(each, cell));
  const act = tab?.spell === selection.spell ? confirm : choose;
  return (
    tab && {
      text: deedInWords(hero, tab.spell),
      intent: act(state, { ...selection, spell: tab.spell }),
    }
  );
}

function amongClasses(state: State, cell: Point, selection: Selection): Found {
  const heroClass = CLASS_IDS.find((_, index) => covers(cardAt(index), cell));
  return (
    heroClass && { text: classInWords(heroClass), intent: recruitAs(state, selection, heroClass) }
  );
}

function atLoot(state: State, cell: Point, selection: Selection): Found {
  const arms = newestLoot(state);
  if (!arms || !covers(LOOT_CARD, cell)) {
    return undefined;
  }
  const intent = state.inventory.includes(arms) ? choose(state, { ...selection, arms }) : undefined;
  return { text: offerInWords(heroIn(state, selection), arms), intent };
}

export function point(state: State, cell: Point, selection: Selection): Found {
  if (cell.y > DIVIDER_ROW) {
    return amongFighters(state, heroesOf(state), cell, selection);
  }
  if (cell.y === DIVIDER_ROW) {
    const hasTabs = state.phase === 'fighting' && !selection.arms;
    return hasTabs ? amongDeeds(state, cell, selection) : undefined;
  }
  if (selection.arms) {
    return inInventory(state, cell, selection);
  }
  if (state.phase === 'fighting') {
    return amongFighters(state, livingEnemies(state), cell, selection);
  }
  return (state.phase === 'mustering' ? amongClasses : atLoot)(state, cell, selection);
}
