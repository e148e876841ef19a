// The hall: the tower from outside, the shop's stall, and what the knight owns.

import type { Art, Board, Label, Light, Picture, Point, Row } from '@runelog/core';
import { range } from '../../shared/numbers.ts';
import { trimmedIn } from '../../shared/presentation/art.ts';
import { bevelled } from '../../shared/presentation/bevel.ts';
import { TOP_FLOOR } from '../content/floors.ts';
import { CURSES, MOST_LEVELS, WARES } from '../content/shop.ts';
import { MOON, STALL, STOREYS, TOWER_DOOR, TOWER_ROOF } from '../content/sprites/hall.ts';
import { KNIGHT_ART } from '../content/sprites/knight.ts';
import { feeOf } from '../mechanics/shop.ts';
import { TERRAIN } from '../queries/terrain.ts';
import { ROOM_COLUMNS } from '../state/space.ts';
import { UPGRADE_IDS } from '../state/tower.ts';
import type { State } from '../state.ts';
import { BLANK_ROW, tilesOf } from './ground.ts';
import { causeInWords, slotInWords, wrapped } from './wording.ts';

export const STORY =
  'The Demon King wakes once a century, and the Kingdom of Meows needs a champion. Its wizards have filled a tower with illusions as an exam. Pass all thirteen floors, and the champion is you.';

const GROUND_ROW = 18;
export const TOWER_AT: Point = { x: 2, y: 0 };
export const STALL_AT: Point = { x: 62, y: GROUND_ROW - STALL.ascii.length };
const TEXT_AT = 21;
const TEXT_WIDTH = 58;
const LISTS_AT = 7;

const LAWN = tilesOf(
  [TERRAIN.air, TERRAIN.wall].map((tile) => tile.repeat(ROOM_COLUMNS)),
  'moss',
);
const TILES = [...range(GROUND_ROW).map(() => BLANK_ROW), ...LAWN.slice(1)];

/** The moon, the tower's door and the stall. */
const LIGHTS: readonly Light[] = [
  { x: 17, y: 2, radius: 7, colour: 'blue' },
  { x: 7.5, y: GROUND_ROW - 1.5, radius: 9, colour: 'orange' },
  { x: STALL_AT.x + 6.5, y: GROUND_ROW - 1.5, radius: 10, colour: 'orange' },
];

/** A window is lit on each floor that the knight has reached. */
function tower({ totals }: State): Picture[] {
  const { x, y } = TOWER_AT;
  const eaves = y + TOWER_ROOF.ascii.length;
  const storeys = range(TOP_FLOOR).map((fromTop) => {
    const storey = STOREYS[fromTop % STOREYS.length] as Art;
    const isReached = TOP_FLOOR - fromTop <= totals.highestFloor;
    return { x, y: eaves + fromTop, art: trimmedIn(storey, isReached ? 'yellow' : 'black') };
  });
  return [{ x, y, art: TOWER_ROOF }, ...storeys, { x, y: eaves + TOP_FLOOR, art: TOWER_DOOR }];
}

function purse(state: State): Row[] {
  const { gold, defeats, totals, knight } = state;
  return [
    { label: 'Gold', value: `${gold}`, colour: 'yellow' },
    { label: 'Entrance fee', value: `${feeOf(state)}` },
    { label: 'Defeats', value: `${defeats}` },
    { label: 'Best floor', value: `${totals.highestFloor}` },
    { label: 'HP', value: `${knight.maxHp}` },
    { label: 'MP', value: `${knight.maxMp}` },
  ];
}

function gear({ upgrades, slots }: State): Row[] {
  const levels = UPGRADE_IDS.map(
    (id): Row => ({
      label: WARES[id].name,
      value: '*'.repeat(upgrades[id]).padEnd(MOST_LEVELS, '.'),
      colour: upgrades[id] > 0 ? 'green' : 'text',
    }),
  );
  const items = slots.map(
    (item, index): Row => ({
      label: `Slot ${index + 1}`,
      value: slotInWords(item),
      colour: item === 'empty' ? 'grey' : 'pink',
    }),
  );
  return [...levels, ...items];
}

function curseRows({ curses }: State): Row[] {
  const rows = curses.map((id): Row => {
    const { name, description } = CURSES[id];
    return { label: name, value: description.replace(/^(Run|Find) /, ''), colour: 'red' };
  });
  return rows.length > 0 ? rows : [{ label: 'None', colour: 'grey' }];
}

/** The story, until a defeat gives the hall something else to tell. */
function news(state: State): Row[] {
  const { defeats, beatenBy, gold, curses } = state;
  if (defeats === 0) {
    return wrapped(STORY, TEXT_WIDTH).map((label) => ({ label }));
  }
  const curse = curses.map((id) => CURSES[id]).at(-1);
  return [
    { label: `You were felled by ${causeInWords(beatenBy)}.`, colour: 'red' },
    { label: `You keep ${gold} gold, your upgrades and your items.` },
    {
      label: curse
        ? `Your newest curse is ${curse.name}. ${curse.description}.`
        : 'You are free of curses.',
    },
    { label: `The entrance fee has risen to ${feeOf(state)}.` },
  ];
}

function list(x: number, width: number, title: string, rows: readonly Row[]): Label[] {
  const head: Row = { label: title, colour: 'cyan' };
  return [head, ...rows].map((row, index) => ({ ...row, x, y: LISTS_AT + index, width }));
}

export function hall(state: State): Board {
  const text = { x: TEXT_AT, width: TEXT_WIDTH };
  return {
    tiles: TILES,
    sprites: [],
    pictures: [
      { x: 15, y: 1, art: bevelled(MOON) },
      ...tower(state),
      { x: 16, y: GROUND_ROW - 3, art: bevelled(KNIGHT_ART.idle[0] as Art), isMirrored: true },
      { ...STALL_AT, art: bevelled(STALL) },
    ],
    labels: [
      { ...text, y: 0, label: 'M E O W   K N I G H T', colour: 'yellow' },
      ...news(state).map((row, line) => ({ ...text, ...row, y: 2 + line })),
      ...list(TEXT_AT, 16, 'Knight', purse(state)),
      ...list(40, 13, 'Gear', gear(state)),
      ...list(56, 23, 'Curses', curseRows(state)),
      { x: 25, y: GROUND_ROW - 2, width: 20, label: '< Tower [{enter}]', colour: 'white' },
      {
        x: 45,
        y: GROUND_ROW - 2,
        width: 16,
        label: '',
        value: 'Shop [{choose}] >',
        colour: 'white',
      },
    ],
    lights: LIGHTS,
    focus: TOWER_AT,
    isWhole: true,
  };
}
