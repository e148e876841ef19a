import { expect, it } from 'vitest';
import { refusalOf } from '../mechanics/turn.ts';
import { BUTTONS } from '../state/knight.ts';
import { hallOf, roomOf } from '../testing/given.ts';
import { controls } from './controls.ts';
import { view } from './view.ts';

const { actions, held, direction, point, warning, hints } = controls;
const ROOM = '....\n....\n.@..\n####';
const CARDS = hallOf({ phase: 'cards', cards: ['dash', 'ward', 'fury'] });
const buttonsIn = (state) =>
  Object.values(actions).flatMap(({ button }) => button?.(state, 0) ?? []);

it('has a key for every button, and gives no key or name two jobs', () => {
  const keys = [...Object.values(held), ...Object.values(actions)].flatMap((each) => each.keys);
  expect(Object.keys(held)).toEqual(BUTTONS);
  expect(new Set(keys).size).toBe(keys.length);
  expect(Object.keys(actions).filter((name) => name in held)).toEqual([]);
});

it('names only keys that exist', () => {
  const states = [hallOf({ curses: ['poor'] }), CARDS, roomOf(ROOM, { floor: 0 })];
  const text = JSON.stringify(states.map((state) => [view(state, 0).board.labels, hints(state)]));
  const names = [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  expect(names).toContain('choose');
  expect(names.filter((name) => !(name in actions || name in held))).toEqual([]);
});

it.each([
  [{ gold: 0 }, []],
  [{ gold: 15 }, ['fish', 'milk']],
  [
    { gold: 30, slots: ['fish'], curses: ['poor'] },
    ['vigour', 'sword', 'spirit', 'armour', 'poor'],
  ],
])('with %j the shop sells only %j, and asks first', (changes, wares) => {
  const state = hallOf(changes);
  const { choices } = actions.choose.intent(state, 0);
  const commands = choices.flatMap(({ intent }) => (intent.command ? [intent.command] : []));
  expect(commands.map(([, ware]) => ware)).toEqual(wares);
  for (const command of commands) {
    expect(refusalOf(state, command)).toBeUndefined();
    expect(warning(state, command)).toMatch(/^(Buy|Cure) \w+ for \d+ of your \d+ gold\?$/);
  }
});

it('asks nothing before a tick, an entry, or a purchase that would be refused', () => {
  const commands = [['tick'], ['enter'], ['buy', 'sword'], ['cure', 'poor']];
  expect(commands.filter((command) => warning(hallOf(), command))).toEqual([]);
});

it('moves along the cards, and picks one by Enter or a click', () => {
  const after = (x, from) => direction(CARDS, { x, y: 0 }, from).selection;
  expect([after(-1, 0), after(1, 0), after(1, 2)]).toEqual([0, 1, 2]);
  expect(actions.choose.intent(CARDS, 1).command).toEqual(['pick', 2]);
  expect(point(CARDS, { x: 60, y: 8 }).intent.command).toEqual(['pick', 3]);
  expect(point(CARDS, { x: 60, y: 0 })).toBeUndefined();
});

it('picks a card by no key but Enter', () => {
  const picks = ({ intent }) => intent(CARDS, 0).command?.[0] === 'pick';
  expect(
    Object.values(actions)
      .filter(picks)
      .flatMap(({ keys }) => keys),
  ).toEqual(['enter']);
});

it('has buttons in the hall, and none in a fight', () => {
  expect(buttonsIn(hallOf())).toEqual(['Shop', 'Climb for 10 gold', 'Tutorial', 'Knight']);
  expect(buttonsIn(roomOf(ROOM))).toEqual([]);
});
