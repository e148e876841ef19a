import { capitalised, listed, type Message } from '@runelog/core';
import {
  bad,
  good,
  heard,
  type Narrators,
  notice,
  plain,
  quiet,
} from '../../../shared/narration.ts';
import { TUTORIAL_FLOOR } from '../../content/floors.ts';
import { FOES } from '../../content/foes.ts';
import { CURSES, WARES } from '../../content/shop.ts';
import type { TowerEvent } from '../../events.ts';
import { feeOf } from '../../mechanics/shop.ts';
import type { State } from '../../state.ts';
import { abilityInWords, causeInWords, floorInWords, goalInWords } from '../wording.ts';
import { cue } from './cue.ts';
import { heardFrom } from './heard-from.ts';

const GOLD_SOURCES = {
  purse: 'Your purse holds',
  floor: 'The floor earns you',
  chest: 'The chest holds',
  box: 'The box holds',
} as const;

function bought(what: string, price: number): Message {
  return heard('coin', good(`You buy ${what} for ${price} gold.`));
}

export const TOWER_NARRATORS: Narrators<State, TowerEvent> = {
  hallReached(_, { phase, floor, knight }) {
    const isCarriedOut = phase === 'room' && floor === TUTORIAL_FLOOR && knight.hp === 0;
    return isCarriedOut
      ? plain('You are carried to the hall. A fall in the tutorial costs nothing.')
      : quiet('You stand in the hall.');
  },
  knightRested: ({ maxHp, maxMp }) => quiet(`You are rested, with ${maxHp} HP and ${maxMp} MP.`),
  practiceBegan: ({ boss }) => quiet(`You practise against the ${FOES[boss].name}.`),
  towerEntered: ({ fee, paid }) =>
    plain(paid < fee ? `The fee is ${fee}, and you give ${paid}.` : `You pay the fee of ${fee}.`),
  roomEntered: ({ floor, name, goal }, { isPractice }) =>
    heard('gate', cue(`${floorInWords(floor)}: ${name}. ${goalInWords(goal, floor, isPractice)}`)),
  exitOpened: (_, { room }) => heardFrom(room.exit, 'gate', good('The exit opens.')),
  floorPassed: ({ floor }) =>
    floor === TUTORIAL_FLOOR
      ? good('You have finished the tutorial.')
      : quiet(`You pass floor ${floor}.`),
  goldGained({ amount, cause }) {
    const text = `${GOLD_SOURCES[cause]} ${amount} gold.`;
    return cause === 'purse' ? quiet(text) : heard('coin', good(text));
  },
  cardsOffered: ({ cards }) =>
    heard('chime', notice(`You may learn ${listed(cards.map(capitalised), 'or')}.`)),
  abilityLearnt: ({ ability }, { isPractice }) =>
    isPractice
      ? cue(`You have ${abilityInWords(ability)}`)
      : heard('chime', good(`You learn ${capitalised(ability)}.`)),
  defeated({ floor }, state) {
    const fee = feeOf({ ...state, defeats: state.defeats + 1 });
    const cause = causeInWords(state.beatenBy);
    return heard('dirge', bad(`${cause} felled you on floor ${floor}. The fee rises to ${fee}.`));
  },
  cursed: ({ curse }) =>
    cue(`You are cursed: ${CURSES[curse].name}. ${CURSES[curse].description}.`),
  curseCured: ({ curse, price }) =>
    heard('chime', good(`For ${price} gold you are no longer ${CURSES[curse].name}.`)),
  upgradeBought: ({ upgrade, level, price }) => bought(`${WARES[upgrade].name} ${level}`, price),
  slotBought: ({ price }) => bought('another slot', price),
  itemBought: ({ item, price }) => bought(`the ${item}`, price),
  itemFound: ({ item, slot }) => heard('chime', good(`You find the ${item}, for slot ${slot}.`)),
  itemUsed: ({ item }, { knight }) => heardFrom(knight, 'chime', plain(`You use the ${item}.`)),
  won: () => heard('fanfare', good('You have won!')),
  lost: () => heard('dirge', bad('You have lost the fight.')),
};
