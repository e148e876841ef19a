// The state in words, for line mode. Distances are in tiles.
import { capitalised, counted, listed } from '@runelog/core';
import { enemiesInWords } from '../../shared/presentation/nearby.ts';
import { FOES } from '../content/foes.ts';
import { CURE_PRICE, CURSES, WARES } from '../content/shop.ts';
import { THINGS } from '../content/things.ts';
import { feeOf, priceOf } from '../mechanics/shop.ts';
import { bears, isSolid, TERRAIN, tileAt, tileOf, tileUnder } from '../queries/terrain.ts';
import { bottomOf, middleX } from '../state/space.ts';
import { WARE_IDS } from '../state/tower.ts';
import type { State } from '../state.ts';
import { distanceOf, ledgesNear, nearestFirst, spanFrom, wayTo } from './bearings.ts';
import { lessonOf } from './tutorial.ts';
import {
  abilityInWords,
  floorInWords,
  livingFoes,
  MOVE_WORDS,
  placeInWords,
  sideInWords,
  slotInWords,
  taskOf,
} from './wording.ts';

type Detail = 'brief' | 'full';

const NEAR_TILES = 8;
const MOST_LEDGES = { brief: 3, full: 8 } as const;

const FOOTINGS: Readonly<Record<string, string>> = {
  [TERRAIN.ice]: 'on ice',
  [TERRAIN.sticky]: 'on a sticky floor',
  [TERRAIN.ledge]: 'on a ledge',
  [TERRAIN.sand]: 'on sand',
  [TERRAIN.wall]: 'on stone',
};

/** The first thing that would stop a knight who ran this way. */
function ahead({ knight, room }: State, way: number): string {
  const [start, row] = [tileOf(middleX(knight)), tileOf(bottomOf(knight) - 1)];
  const obstacleAt = (column: number): string | undefined => {
    const tile = tileAt(room.rows, column, row);
    if (tile === TERRAIN.spike || isSolid(tile)) {
      return isSolid(tile) ? 'a wall' : 'spikes';
    }
    return bears(tileAt(room.rows, column, row + 1)) ? undefined : 'a drop';
  };
  let tiles = 1;
  while (!obstacleAt(start + way * tiles)) {
    tiles += 1;
  }
  return `${obstacleAt(start + way * tiles)} ${tiles} ${sideInWords(way)}`;
}

function whereabouts(state: State): string {
  const { knight, room } = state;
  const place = `You are at ${placeInWords(knight)}, facing ${sideInWords(knight.facing)}`;
  if (!knight.isGrounded) {
    return `${place}, ${knight.vy < 0 ? 'rising' : 'falling'}.`;
  }
  const footing = FOOTINGS[tileUnder(room.rows, knight)] ?? 'on an edge';
  return `${place}, ${footing}, with ${ahead(state, -1)} and ${ahead(state, 1)}.`;
}

function sights({ knight, things, shots }: State, detail: Detail): string[] {
  const objects = nearestFirst(knight, things)
    .filter(
      (each) => detail === 'full' || each.kind === 'key' || distanceOf(knight, each) <= NEAR_TILES,
    )
    .map((thing) => `${THINGS[thing.kind].name} ${wayTo(knight, thing)}`);
  const hostile = nearestFirst(knight, shots).filter(({ side }) => side === 'tower');
  const [nearest] = hostile;
  const fire = nearest && `The nearest is a ${nearest.kind}, ${wayTo(knight, nearest)}.`;
  return [
    ...(objects.length > 0 ? [`Objects: ${listed(objects)}.`] : []),
    ...(fire ? [`${counted(hostile.length, 'shot')} in the air. ${fire}`] : []),
  ];
}

function ledges({ knight, room }: State, detail: Detail): string[] {
  const nearest = ledgesNear(knight, room.rows).slice(0, MOST_LEDGES[detail]);
  const spans = nearest.map((ledge) => spanFrom(knight, ledge));
  return spans.length > 0 ? [`Ledges: ${spans.join('; ')}.`] : [];
}

/** Line mode holds buttons by name, so a name stands where the screen shows a key. */
function lesson(state: State): string[] {
  const lines = lessonOf(state);
  return lines ? [`Lesson: ${lines.join(' ').replace(/[{}]/g, '"')}`] : [];
}

function inRoom(state: State, detail: Detail): string[] {
  const { knight, room, floor } = state;
  const foes = nearestFirst(knight, livingFoes(state)).map(
    (foe) => `${FOES[foe.kind].name} ${wayTo(knight, foe)} (${foe.hp} HP, ${MOVE_WORDS[foe.move]})`,
  );
  return [
    `${floorInWords(floor)}: ${room.name}. ${taskOf(state)}. Exit: ${wayTo(knight, room.exit)}.`,
    whereabouts(state),
    ...enemiesInWords(foes, detail),
    ...sights(state, detail),
    ...ledges(state, detail),
    ...lesson(state),
  ];
}

function inHall(state: State, detail: Detail): string[] {
  const wares = WARE_IDS.map((id) => `${id} ${priceOf(state, id)} (${WARES[id].description})`);
  return [
    `You are in the hall, after ${counted(state.defeats, 'defeat')}. The fee is ${feeOf(state)}.`,
    ...(detail === 'full' ? [`For sale: ${listed(wares)}. A cure is ${CURE_PRICE}.`] : []),
  ];
}

function belongings({ knight, slots, curses }: State): string[] {
  return [
    `Slots: ${slots.map(slotInWords).join(', ')}.`,
    `Abilities: ${listed(knight.abilities.map(capitalised)) || 'none'}.`,
    `Curses: ${listed(curses.map((id) => CURSES[id].name)) || 'none'}.`,
  ];
}

export function describe(state: State, detail: Detail): string[] {
  const { phase, knight, gold, cards } = state;
  const offers = cards.map((ability, index) => `Card ${index + 1}: ${abilityInWords(ability)}`);
  return [
    `HP ${knight.hp}/${knight.maxHp}, MP ${knight.mp}/${knight.maxMp}, ${gold} gold.`,
    ...(phase === 'cards' ? offers : (phase === 'hall' ? inHall : inRoom)(state, detail)),
    ...(detail === 'full' ? belongings(state) : []),
  ];
}
