import {
  type Action,
  type Controls,
  capitalised,
  type Inspection,
  type Intent,
  type Point,
  play,
  say,
} from '@runelog/core';
import { type Direction, directionTo, distance, toward } from '../../shared/grid.ts';
import { usualActions, when } from '../../shared/presentation/choices.ts';
import { pointAt } from '../../shared/presentation/travel.ts';
import type { Command } from '../commands.ts';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { skillObstacle } from '../mechanics/skills.ts';
import {
  carried,
  currentMap,
  enemiesAround,
  enemyAt,
  gateAt,
  groundAt,
  isBesideTraveller,
  isTravellerAt,
  kindsIn,
  pileAt,
} from '../queries.ts';
import { ENEMY_KINDS, GROUND, ITEM_KINDS, type State } from '../state.ts';
import { aimAttack, aimSlam, aimStab } from './aiming.ts';
import { hints } from './hints.ts';
import { gateLandmarks } from './landmarks.ts';
import { enemyIcon, GROUND_LOOKS, itemIcon, PLAYER_ICON, TRAVELLER_ICON } from './looks.ts';
import { hereMenu, inventoryMenu } from './menus.ts';
import { fight, gather, rest, travelTo } from './routines.ts';
import { bestWeapon } from './tactics.ts';
import { tradeMenu } from './trade-menu.ts';
import { lookAround, survey, travelMenu } from './travel.ts';
import { warning } from './warnings.ts';

/** A direction key does the natural thing to whatever is there. */
function bump(state: State, direction: Direction | 'here'): Intent<State> {
  if (direction === 'here') {
    return play(['wait']);
  }
  const cell = toward(state.player, direction);
  const enemy = enemyAt(state, cell);
  const gate = gateAt(currentMap(state), cell);
  if (enemy) {
    return play(['attack', direction, bestWeapon(state, enemy.hp)]);
  }
  if (isTravellerAt(state, cell)) {
    return tradeMenu(state);
  }
  // An open gate with something on it is stepped onto, so that the boss's runes can be had.
  if (gate && (gate.locked || kindsIn(pileAt(state, cell)).length === 0)) {
    return play([gate.locked ? 'unlock' : 'enter', direction]);
  }
  return play(['move', direction]);
}

/** A click on the player lists what can be done, one beside them is a bump, and any other travels. */
function point(state: State, cell: Point): Inspection<State> {
  return pointAt(survey(state), cell, (direction) =>
    direction === 'here' ? hereMenu(state) : bump(state, direction),
  );
}

/** Goes to the gate that leads on, and unlocks or enters it once there. */
function useGate(state: State): Intent<State> {
  const [gate] = gateLandmarks(state);
  if (!gate) {
    return say('There is no way out while Abxervyer lives.');
  }
  if (gateAt(currentMap(state), gate)?.locked && carried(state, 'key') === 0) {
    return say('The gate is locked. Find an Old Key first: the undead sometimes drop one.');
  }
  const direction = directionTo(state.player, gate);
  if (direction === 'here') {
    return play(['enter', 'here']);
  }
  return distance(gate, state.player) === 1 ? bump(state, direction) : travelTo(state, gate);
}

const isFighting = (state: State): boolean => enemiesAround(state, state.player).length > 0;
const isHurt = ({ player }: State): boolean => player.hp < player.maxHp;
const isInPuddle = (state: State): boolean =>
  groundAt(currentMap(state), state.player) === GROUND.puddle;

const usual = usualActions<State>({
  here: hereMenu,
  travel: travelMenu,
  inventory: inventoryMenu,
  look: lookAround,
});

/** In the order of the key bar, which drops from the end when it is full. */
const actions: Record<string, Action<State>> = {
  here: usual.here,
  take: {
    keys: ['g', ','],
    label: 'Take all here, and bank runes',
    caption: when('take', (state) => kindsIn(pileAt(state, state.player)).length > 0),
    intent: () => gather,
  },
  trade: {
    keys: ['T'],
    label: 'Trade with the traveller',
    caption: when('trade', isBesideTraveller),
    intent: (state) =>
      isBesideTraveller(state) ? tradeMenu(state) : say('The traveller is not here.'),
  },
  retire: {
    keys: ['R'],
    label: 'Retire, once the boss is dead',
    caption: when('retire', (state) => state.bossFell !== undefined),
    intent: () => play(['retire']),
  },
  bank: {
    keys: ['$'],
    label: 'Put carried runes in the wallet',
    caption: when('bank', (state) => carried(state, 'runes') > 0),
    intent: () => play(['use', 'runes']),
  },
  vial: {
    keys: ['v'],
    label: 'Use a Healing Vial',
    caption: when('vial', (state) => isHurt(state) && carried(state, 'vial') > 0),
    intent: () => play(['use', 'vial']),
  },
  rest: {
    keys: ['r'],
    label: 'Rest, and drink if in a puddle',
    caption: when('rest', (state) => isHurt(state) && isInPuddle(state)),
    intent: () => rest,
  },
  focus: {
    keys: ['f'],
    label: 'Focus (Broadsword)',
    caption: when('focus', (state) => isFighting(state) && !skillObstacle(state, 'focus')),
    intent: () => play(['focus']),
  },
  stab: {
    keys: ['s'],
    label: 'Stab and Step (Great Knife)',
    caption: when('stab', (state) => isFighting(state) && !skillObstacle(state, 'stab')),
    intent: aimStab,
  },
  slam: {
    keys: ['m'],
    label: 'Great Slam (Giant Hammer)',
    caption: when('slam', (state) => isFighting(state) && !skillObstacle(state, 'slam')),
    intent: aimSlam,
  },
  fight: {
    keys: ['tab'],
    label: 'Stalk or strike an enemy',
    caption: () => 'fight',
    intent: fight,
  },
  travel: usual.travel,
  inventory: usual.inventory,
  look: usual.look,
  gate: { keys: ['>'], label: 'Go to the next gate, and through', intent: useGate },
  attack: { keys: ['a'], label: 'Attack with a chosen weapon', intent: aimAttack },
  drink: { keys: ['d'], label: 'Drink once from a puddle', intent: () => play(['drink']) },
  wait: usual.wait,
};

export const controls: Controls<State> = {
  actions,
  direction: (state, offset) => bump(state, directionTo({ x: 0, y: 0 }, offset)),
  point,
  warning: (state, command) => warning(state, command as Command),
  hints,
  guide: [
    'Cross the village, the Burial Ground and the Ancient Woods, defeat Abxervyer beyond them, and retire. Walk into an enemy to attack it with your best weapon, into a gate to unlock or enter it, and into the traveller to trade.',
    'HP comes back only from puddles and Healing Vials. Enemies never enter a floor, but strike across a doorway. Forest enemies that have once been next to you follow for good, even into the Void.',
    'In the forest the weather turns every three turns. In the sun, wolves bite for 45 and huts are twice as busy. In the rain, keepers heal and bushes are busier.',
    'The last room has no way out, and its puddles all lie in the open. Bank your runes, buy twenty or more vials, and fight from the doorway of its shelter.',
  ],
  legend: [
    { icon: PLAYER_ICON, label: 'You' },
    { icon: TRAVELLER_ICON, label: 'The traveller' },
    ...ENEMY_KINDS.map((kind) => ({ icon: enemyIcon(kind), label: ENEMIES[kind].name })),
    ...ITEM_KINDS.map((item) => ({ icon: itemIcon(item), label: ITEMS[item].name })),
    ...Object.values(GROUND_LOOKS).map((look) => ({ icon: look, label: capitalised(look.name) })),
  ],
};
