import { type Action, type Controls, type Intent, nextOf, say, select } from '@runelog/core';
import { CLASSES } from '../content/classes.ts';
import { CLASS_IDS, type State } from '../state.ts';
import { hints } from './hints.ts';
import { choose, confirm, confirmLabel, recruitAs } from './intents.ts';
import { ENEMY_ICON, HERO_ICON, POINTERS } from './looks.ts';
import { point } from './point.ts';
import { deedsOf, heroIn, rackOf, reselect, type Selection, shifted } from './selection.ts';
import { deedInWords } from './wording.ts';

const GUIDE = [
  'Defeat every enemy before your four heroes fall. After acting, a fighter waits for as long as it weighs, and a hero weighs what their weapon does.',
  'A blow deals its attack less the defence, so light weapons suit soft enemies and heavy ones suit armour. Changing weapon is free, even in the middle of a battle.',
  'Spells need a staff and mana, and ignore defence. Enemies strike at random, and as hard when wounded, so finish them one at a time.',
  'Psn and Brn are poison and a burn, with the turns left. Par is paralysis: one lost turn. w20 is a weight of 20, and KO marks a killing blow.',
  'With the mouse, click a fighter, spell or weapon to select it, and again to act.',
];

function hasMagic(state: State, selection: Selection): boolean {
  const { spells } = CLASSES[heroIn(state, selection).class];
  return state.phase === 'fighting' && !selection.arms && spells.length > 0;
}

function canRecruit(state: State, selection: Selection): boolean {
  return state.phase === 'mustering' && !selection.arms;
}

function turnDeed(state: State, selection: Selection, by: -1 | 1): Intent<State> {
  if (!hasMagic(state, selection)) {
    return say('Only a mage casts spells, in a battle, with the inventory closed.');
  }
  const hero = heroIn(state, selection);
  const spell = nextOf(deedsOf(hero), selection.spell, by);
  return select({ ...selection, spell }, deedInWords(hero, spell));
}

function turnClass(state: State, selection: Selection, by: -1 | 1): Intent<State> {
  return recruitAs(state, selection, nextOf(CLASS_IDS, heroIn(state, selection).class, by));
}

function upOrDown(key: string, label: string, by: -1 | 1): Action<State, Selection> {
  return {
    keys: [key],
    label,
    intent(state, selection) {
      if (canRecruit(state, selection)) {
        return turnClass(state, selection, by);
      }
      return hasMagic(state, selection) ? turnDeed(state, selection, by) : choose(state, selection);
    },
  };
}

function sideways(label: string, keys: string[], by: -1 | 1): Action<State, Selection> {
  return {
    keys,
    label: `Select to the ${label.toLowerCase()}`,
    button: () => label,
    intent: (state, selection) => choose(state, shifted(state, selection, by)),
  };
}

// Buttons that come and go are listed first, so that the others stay put under the mouse.
const actions: Controls<State, Selection>['actions'] = {
  attack: {
    keys: ['a'],
    label: 'Attack the selected enemy',
    button: (_, { spell, arms }) => (spell && !arms ? 'Attack' : undefined),
    intent: (state, selection) =>
      state.phase === 'fighting' && !selection.arms
        ? confirm(state, { ...selection, spell: undefined })
        : say('There is no enemy in front of you.'),
  },
  magic: {
    keys: ['m'],
    label: 'Select the next spell',
    button: (state, selection) => (hasMagic(state, selection) ? 'Magic' : undefined),
    intent: (state, selection) => turnDeed(state, selection, 1),
  },
  class: {
    keys: ['tab'],
    label: "Change a hero's class",
    button: (state, selection) => (canRecruit(state, selection) ? 'Class' : undefined),
    intent: (state, selection) => turnClass(state, selection, 1),
  },
  back: {
    keys: ['escape'],
    label: 'Close the inventory',
    button: (_, { arms }) => arms && 'Back',
    intent: (state, selection) => choose(state, { ...selection, arms: undefined }),
  },
  confirm: {
    keys: ['enter', 'space'],
    label: 'Start, attack, cast or equip',
    button: confirmLabel,
    intent: confirm,
  },
  equipment: {
    keys: ['e', 'i'],
    label: 'Open or close the inventory',
    button: () => 'Equipment',
    intent(state, selection) {
      const [first] = rackOf(state, heroIn(state, selection));
      return choose(state, { ...selection, arms: selection.arms ? undefined : first });
    },
  },
  left: sideways('Left', ['left', 'h'], -1),
  right: sideways('Right', ['right', 'l'], 1),
  up: upOrDown('up', 'The previous spell or class', -1),
  down: upOrDown('down', 'The next spell or class', 1),
  exit: {
    keys: ['X'],
    label: 'Exit; the game is saved',
    button: () => 'Exit',
    intent: () => ({ kind: 'exit' }),
  },
};

export const controls: Controls<State, Selection> = {
  actions,
  select: reselect,
  point,
  hints,
  guide: GUIDE,
  legend: [
    { icon: HERO_ICON, label: "a hero's turn" },
    { icon: ENEMY_ICON, label: "an enemy's turn" },
    { icon: POINTERS.right, label: 'its next turn' },
  ],
};
