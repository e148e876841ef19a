// The whole world in place of the board. While it is open, the selection is its cursor.

import {
  type Inspection,
  type Intent,
  type Label,
  type Point,
  type Scene,
  say,
  select,
  type Tile,
} from '@runelog/core';
import { nearestFirst, sameCell } from '../../shared/grid.ts';
import { clamp } from '../../shared/numbers.ts';
import type { Landmark } from '../../shared/presentation/travel.ts';
import { isRemembered, isWalkable, terrainAt } from '../queries.ts';
import type { State } from '../state.ts';
import { cellUnder, chartOf, tileOver } from './chart.ts';
import { placesInWords } from './describe.ts';
import { places } from './landmarks.ts';
import { PLAYER_ICON } from './looks.ts';
import { travelTo } from './routines.ts';
import { placeRow, worldTitle } from './sidebar.ts';

/** The tile of the map that the cursor is on; nothing while the map is closed. */
export type Selection = Point | undefined;

const SCALE = { width: 60, height: 18 };

const BLANK: Tile = { glyph: ' ', colour: 'shadow', background: 'shadow' };

/** How far from the middle of a tile to look for ground to stand on. */
const SLACK = [-2, -1, 0, 1, 2];

export const closeMap: Intent<State> = select(undefined, 'The map is closed.');

const tileOf = (state: State, cell: Point): Point => tileOver(state.world, SCALE, cell);

function placeAt(state: State, tile: Point): Landmark | undefined {
  return places(state).find((place) => sameCell(tileOf(state, place), tile));
}

function nameAt(state: State, tile: Point): string {
  const cell = cellUnder(state.world, SCALE, tile);
  const ground = isRemembered(state, cell) ? terrainAt(state, cell).name : 'Unknown land';
  return placeAt(state, tile)?.name ?? ground;
}

function goalAt(state: State, tile: Point): Point | undefined {
  const middle = cellUnder(state.world, SCALE, tile);
  const around = SLACK.flatMap((y) => SLACK.map((x) => ({ x: middle.x + x, y: middle.y + y })));
  const ground = around.filter((cell) => isRemembered(state, cell) && isWalkable(state, cell));
  return placeAt(state, tile) ?? nearestFirst(middle, ground)[0];
}

export function openMap(state: State): Intent<State> {
  const usage = 'A direction moves on the map, "here" travels, and "map" closes it.';
  return select(tileOf(state, state.player), [...placesInWords(state), usage].join(' '));
}

export function moveCursor(state: State, from: Point, by: Point): Intent<State> {
  const tile = {
    x: clamp(from.x + by.x, 0, SCALE.width - 1),
    y: clamp(from.y + by.y, 0, SCALE.height - 1),
  };
  return select(tile, nameAt(state, tile));
}

export function nextPlace(state: State, from: Point): Intent<State> {
  const tiles = places(state).map((place) => tileOf(state, place));
  const tile = tiles[(tiles.findLastIndex((each) => sameCell(each, from)) + 1) % tiles.length];
  return select(tile, nameAt(state, tile ?? from));
}

export function pointOnMap(
  state: State,
  tile: Point,
): Required<Pick<Inspection<State>, 'text' | 'intent'>> {
  const goal = goalAt(state, tile);
  const intent = goal ? travelTo(state, goal) : say<State>('You know no ground there.');
  return { text: `${nameAt(state, tile)}.`, intent };
}

export function mapScene(state: State, cursor: Point): Scene {
  const you = { x: state.player.x, y: state.player.y, icon: PLAYER_ICON, name: 'You' };
  const known = places(state);
  const pins = [...known, you].map(
    (place): Label => ({ ...tileOf(state, place), width: 1, label: '', icon: place.icon }),
  );
  const icon = pins.findLast((pin) => sameCell(pin, cursor))?.icon;
  const pointer = { ...cursor, width: 1, label: icon ? '' : '+', icon, isSelected: true };
  return {
    board: {
      tiles: { ...SCALE, at: () => BLANK },
      sprites: [],
      pictures: [{ x: 0, y: 0, art: chartOf(state, SCALE) }],
      labels: [...pins, pointer],
      focus: cursor,
    },
    panels: [
      { title: worldTitle(state), rows: [{ label: nameAt(state, cursor), colour: 'white' }] },
      { title: 'Places', rows: known.map((place) => placeRow(state, place)) },
    ],
  };
}
