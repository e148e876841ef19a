// Where each way of travelling leads from each place of a room, found with the real physics.
import { knightsTurn } from '../mechanics/tick.ts';
import { bears, isInWall, TERRAIN, tileUnder, touches } from '../queries/terrain.ts';
import { freshKnight } from '../state/knight.ts';
import { PIXEL, ROOM_COLUMNS, ROOM_ROWS } from '../state/space.ts';
import { initial, type State } from '../state.ts';
import { imaginedStep } from './imagine.ts';
import { isOver, type Move, TRAVELS } from './moves.ts';
import { type Place, placeAt, placeOf, standingAt } from './places.ts';

export interface Way {
  readonly move: Move;
  readonly from: Place;
  readonly to: Place;
  /** In ticks, with more for risks. */
  readonly cost: number;
}

export interface Chart {
  readonly waysFrom: ReadonlyMap<Place, readonly Way[]>;
  readonly waysTo: ReadonlyMap<Place, readonly Way[]>;
}

/** The curses that change how the knight moves. */
export const HOBBLES = ['sluggish', 'heavy'] as const;

const SPIKE_COST = 60;
/** A way that only just lands is likely to fail from a slightly different start. */
const TOEHOLD_COST = 30;
/** Ways are tried from a standstill, so without this a leap would seem quicker than running. */
const AIRBORNE_COST = 1.5;

const isSpike = (tile: string): boolean => tile === TERRAIN.spike;

/** Beside a wall the knight cannot stand in the very middle of a tile. */
function footholdAt({ knight, room }: State, place: Place): { x: number; y: number } | undefined {
  const box = standingAt(place, knight);
  return [0, PIXEL / 2, -PIXEL / 2]
    .map((shift) => ({ ...box, x: box.x + shift }))
    .find((shifted) => !isInWall(room.rows, shifted));
}

function wayFrom(state: State, from: Place, move: Move): Way {
  const step = imaginedStep(state);
  state.knight = Object.assign(freshKnight(1, 1), footholdAt(state, from));
  let cost = 0;
  for (let age = 0; age === 0 || !isOver(move, state, age, from); age += 1) {
    knightsTurn(step, move.buttons(state, age, from));
    cost += state.knight.isGrounded ? 1 : AIRBORNE_COST;
    cost += touches(state.room.rows, state.knight, isSpike) ? SPIKE_COST : 0;
  }
  const isToehold = !bears(tileUnder(state.room.rows, state.knight));
  return { move, from, to: placeOf(state), cost: cost + (isToehold ? TOEHOLD_COST : 0) };
}

/** A jump on the spot stays, as a way to dodge. */
function goesSomewhere({ from, to, cost }: Way): boolean {
  return from !== to || cost > 1;
}

function placesIn(state: State): Place[] {
  return state.room.rows
    .flatMap((tiles, row) =>
      [...tiles].flatMap((tile, column) => (bears(tile) ? [placeAt(column, row)] : [])),
    )
    .filter((place) => footholdAt(state, place));
}

function draw(bare: State): Chart {
  const waysFrom = new Map<Place, Way[]>();
  const waysTo = new Map<Place, Way[]>(placesIn(bare).map((place) => [place, []]));
  for (const place of waysTo.keys()) {
    const ways = TRAVELS.map((move) => wayFrom(bare, place, move)).filter(goesSomewhere);
    waysFrom.set(place, ways);
    for (const way of ways) {
      waysTo.get(way.to)?.push(way);
    }
  }
  return { waysFrom, waysTo };
}

/** Fallen sand comes back, so a chart counts on it. */
function mendedRows({ room, crumbling }: State): string[] {
  const fallen = new Set(crumbling.map(({ column, row }) => placeAt(column, row)));
  const mend = (tiles: string, row: number): string =>
    tiles.replace(/\./g, (air, column) => (fallen.has(placeAt(column, row)) ? TERRAIN.sand : air));
  return fallen.size > 0 ? room.rows.map(mend) : room.rows;
}

const charts = new Map<string, Chart>();

export function chartOf(state: State): Chart {
  const rows = mendedRows(state);
  const curses = HOBBLES.filter((curse) => state.curses.includes(curse));
  const key = `${curses}${rows}`;
  const chart = charts.get(key) ?? draw({ ...initial(), room: { ...state.room, rows }, curses });
  charts.set(key, chart);
  return chart;
}

/** The least cost from each place of going somewhere and then paying `costAt` there. */
export function costsOn(chart: Chart, costAt: (place: Place) => number): number[] {
  const costs = new Array<number>(ROOM_COLUMNS * ROOM_ROWS).fill(Infinity);
  const places = [...chart.waysTo.keys()];
  for (const place of places) {
    costs[place] = costAt(place);
  }
  const pending = new Set(places.sort((one, other) => Number(costs[one]) - Number(costs[other])));
  for (const place of pending) {
    pending.delete(place);
    for (const { from, cost } of chart.waysTo.get(place) ?? []) {
      const through = cost + Number(costs[place]);
      if (through < Number(costs[from])) {
        costs[from] = through;
        pending.add(from);
      }
    }
  }
  return costs;
}
