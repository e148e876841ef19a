import { type Evolutions, unchanged } from '../../shared/events.ts';
import type { Arrival, TowerEvent } from '../events.ts';
import { freshKnight } from '../state/knight.ts';
import { noRoom } from '../state/tower.ts';
import type { State } from '../state.ts';

function emptyRoom(state: State): void {
  Object.assign(state, { foes: [], things: [], shots: [], blasts: [], crumbling: [], cards: [] });
}

/** The knight keeps its held buttons, or one held through the door would count as a new press. */
function arrive(state: State, { floor, name, goal, rows, exit, x, y, facing }: Arrival): void {
  const { hp, maxHp, mp, maxMp, abilities, held } = state.knight;
  emptyRoom(state);
  state.phase = 'room';
  state.floor = floor;
  state.room = { name, goal, rows: [...rows], exit, isOpen: false, enteredAt: state.tick };
  state.knight = { ...freshKnight(maxHp, maxMp), hp, mp, abilities, held, x, y, facing };
  state.visited.push(name);
  state.totals.highestFloor = Math.max(state.totals.highestFloor, floor);
}

export const TOWER_EVOLUTIONS: Evolutions<State, TowerEvent> = {
  hallReached(state) {
    emptyRoom(state);
    Object.assign(state, { phase: 'hall', floor: 0, room: noRoom(), visited: [] });
  },
  knightRested(state, { maxHp, maxMp }) {
    state.knight = freshKnight(maxHp, maxMp);
  },
  practiceBegan(state) {
    state.isPractice = true;
  },
  towerEntered(state, { paid }) {
    state.gold -= paid;
    state.totals.entries += 1;
  },
  roomEntered: arrive,
  exitOpened({ room }) {
    room.isOpen = true;
  },
  floorPassed: unchanged,
  goldGained(state, { amount, cause }) {
    state.gold += amount;
    state.totals.goldEarned += cause === 'purse' ? 0 : amount;
  },
  cardsOffered(state, { cards }) {
    state.phase = 'cards';
    state.cards = [...cards];
    state.knight.held = [];
  },
  abilityLearnt({ knight }, { ability }) {
    knight.abilities.push(ability);
  },
  defeated(state) {
    state.defeats += 1;
  },
  cursed({ curses }, { curse }) {
    curses.push(curse);
  },
  curseCured(state, { curse, price }) {
    state.gold -= price;
    state.curses = state.curses.filter((each) => each !== curse);
  },
  upgradeBought(state, { upgrade, level, price }) {
    state.gold -= price;
    state.upgrades[upgrade] = level;
  },
  slotBought(state, { price }) {
    state.gold -= price;
    state.slots.push('empty');
  },
  itemBought(state, { item, slot, price }) {
    state.gold -= price;
    state.slots[slot - 1] = item;
  },
  itemFound({ slots }, { item, slot }) {
    slots[slot - 1] = item;
  },
  itemUsed({ slots }, { slot }) {
    slots[slot - 1] = 'empty';
  },
  won(state) {
    state.phase = 'won';
  },
  lost(state) {
    state.phase = 'lost';
  },
};
