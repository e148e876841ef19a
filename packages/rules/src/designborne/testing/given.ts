import type { Point } from '@runelog/core';
import { type Scenario, scenario } from '@runelog/lab/testing';
import { areAdjacent } from '../../shared/grid.ts';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { MAPS } from '../content/maps.ts';
import { PLAYER } from '../content/player.ts';
import type { Event } from '../events.ts';
import { designborne } from '../game.ts';
import { weatherOnTurn } from '../mechanics/weather.ts';
import {
  BOSS_ID,
  ENEMY_KINDS,
  type EnemyKind,
  GROUND,
  ITEM_KINDS,
  initial,
  MAP_IDS,
  type MapId,
  type Pile,
  type Place,
  type Player,
  pileKey,
  type State,
} from '../state.ts';

/** One row, or several, in the game's glyphs. `@` is the player and `ඞ` the traveller. */
export type Drawing = string | readonly string[];

export interface Options
  extends Partial<Pick<Player, 'hp' | 'maxHp' | 'stamina' | 'runes' | 'inventory' | 'focus'>> {
  /** The map that is drawn. Default: the boss room if `Y` is in the drawing, or else the Woods. */
  map?: MapId;
  /** Drawings of other maps. A map that is not drawn is bare dirt. */
  elsewhere?: Partial<Record<MapId, Drawing>>;
  /** The weather follows from it. */
  turn?: number;
  /** The ground under each actor or item with this glyph, such as `{ Y: '+' }`. Default: dirt. */
  under?: Record<string, string>;
  /** What lies on the player's cell. */
  underfoot?: Pile;
  enemyHp?: Partial<Record<EnemyKind, number>>;
  /** Kinds that are already giving chase. A follower next to the player always is. */
  following?: EnemyKind[];
  /** Whether the gates are open. */
  unlocked?: boolean;
  /** Default: the first open cell of the Woods, or from the Woods that of the Burial Ground. */
  gatesLeadTo?: Place;
  /** Needed only when the boss room is not drawn: a gate drawn there is where the boss fell. */
  bossDefeated?: boolean;
}

/** Enemies are numbered from 11 in reading order, the boss aside. Spawners are numbered from 1. */
export const FIRST = 11;
export const SECOND = 12;

const PLAYER_GLYPH = '@';
const TRAVELLER_GLYPH = 'ඞ';
const RUNES_IN_A_HEAP = 50;
const GROUNDS: readonly string[] = Object.values(GROUND);

type Cell = Place & { glyph: string };
type Drawings = Record<MapId, readonly string[]>;

function rowsOf(drawing: Drawing): readonly string[] {
  return typeof drawing === 'string' ? [drawing] : drawing;
}

/** As large as the real map, so that any real gate has somewhere to lead. */
function bareMap(map: MapId, lastGlyph: string): string[] {
  const rows = MAPS[map].terrain.map((row) => GROUND.dirt.repeat(row.length));
  return rows.with(-1, `${rows.at(-1)?.slice(1)}${lastGlyph}`);
}

/** All four maps. A boss or traveller who was left out stands in a corner of an undrawn one. */
function allDrawings(drawing: Drawing, options: Options): Drawings {
  const map = options.map ?? (rowsOf(drawing).join('').includes('Y') ? 'bossRoom' : 'woods');
  const drawn = { ...options.elsewhere, [map]: drawing };
  const corners: Partial<Record<MapId, string>> = { bossRoom: options.bossDefeated ? '=' : 'Y' };
  if (!Object.values(drawn).flat().join('').includes(TRAVELLER_GLYPH)) {
    const spare = (['woods', 'village', 'burialGround'] as const).find((id) => !drawn[id]);
    corners[spare ?? 'woods'] = TRAVELLER_GLYPH;
  }
  const entries = MAP_IDS.map((id) => [id, rowsOf(drawn[id] ?? bareMap(id, corners[id] ?? '.'))]);
  return Object.fromEntries(entries);
}

function cellsOf(map: MapId, rows: readonly string[]): Cell[] {
  return rows.flatMap((row, y) => [...row].map((glyph, x) => ({ map, x, y, glyph })));
}

function groundOf(glyph: string, options: Options): string {
  return GROUNDS.includes(glyph) ? glyph : (options.under?.[glyph] ?? GROUND.dirt);
}

function defaultDestination(from: MapId, drawings: Drawings): Place {
  const map = from === 'woods' ? 'burialGround' : 'woods';
  const { x, y } = cellsOf(map, drawings[map]).find(({ glyph }) => glyph !== GROUND.wall) as Point;
  return { map, x, y };
}

function placeFixture(state: State, cell: Cell, drawings: Drawings, options: Options): void {
  const { map, x, y } = cell;
  const { gates, spawners } = state.maps[map];
  const ground = groundOf(cell.glyph, options);
  const graveDweller = map === 'burialGround' ? 'soldier' : 'undead';
  const spawns = ({ h: 'keeper', m: 'wolf', n: graveDweller } as Record<string, EnemyKind>)[ground];
  if (spawns) {
    spawners.push({ id: spawners.length + 1, spawns, x, y });
  }
  if (ground === GROUND.gate) {
    const to = options.gatesLeadTo ?? defaultDestination(map, drawings);
    gates.push({ x, y, locked: !options.unlocked, to });
  }
}

function placeEnemy(state: State, kind: EnemyKind, place: Place, options: Options): void {
  const others = Object.values(state.enemies).filter((enemy) => enemy.id !== BOSS_ID);
  const id = kind === 'boss' ? BOSS_ID : FIRST + others.length;
  const { hp: maxHp, follows = false } = ENEMIES[kind];
  const isBeside = place.map === state.player.map && areAdjacent(place, state.player);
  const following = (follows && isBeside) || (options.following?.includes(kind) ?? false);
  const hp = options.enemyHp?.[kind] ?? maxHp;
  state.enemies[id] = { id, kind, ...place, hp, maxHp, following };
}

function placeOccupant(state: State, { glyph, ...place }: Cell, options: Options): void {
  const kind = ENEMY_KINDS.find((candidate) => ENEMIES[candidate].glyph === glyph);
  const item = ITEM_KINDS.find((candidate) => ITEMS[candidate].glyph === glyph);
  if (kind) {
    placeEnemy(state, kind, place, options);
  } else if (item) {
    const count = item === 'runes' ? RUNES_IN_A_HEAP : 1;
    state.maps[place.map].items[pileKey(place)] = { [item]: count };
  } else if (glyph === TRAVELLER_GLYPH) {
    state.traveller = place;
  } else if (glyph !== PLAYER_GLYPH && !GROUNDS.includes(glyph)) {
    throw new Error(`Nothing has the glyph "${glyph}"`);
  }
}

function placePlayer(state: State, cells: Cell[], options: Options): void {
  const [cell, ...others] = cells.filter(({ glyph }) => glyph === PLAYER_GLYPH);
  if (!cell || others.length > 0) {
    throw new Error('Draw the player exactly once');
  }
  const { map, x, y } = cell;
  const { maxHp = PLAYER.hp, hp = maxHp, stamina = PLAYER.stamina, runes = 0, focus } = options;
  const gauges = { hp, maxHp, stamina, maxStamina: PLAYER.stamina };
  const inventory = { ...options.inventory };
  state.player = { ...gauges, runes, map, x, y, inventory, ...(focus && { focus }) };
  state.ledger.banked = runes;
  if (options.underfoot) {
    state.maps[map].items[pileKey(cell)] = { ...options.underfoot };
  }
}

function setClock(state: State, turn: number): void {
  const [gate] = state.maps.bossRoom.gates;
  state.turn = turn;
  state.weather = gate ? 'calm' : weatherOnTurn(turn);
  if (gate) {
    state.bossFell = { x: gate.x, y: gate.y };
    state.kills.boss = 1;
  }
}

/** The world that a drawing shows. A drawn boss room must hold the boss, or the gate it left. */
export function stateOf(drawing: Drawing, options: Options = {}): State {
  const state = initial();
  const drawings = allDrawings(drawing, options);
  const cells = MAP_IDS.flatMap((map) => cellsOf(map, drawings[map]));
  placePlayer(state, cells, options);
  for (const map of MAP_IDS) {
    state.maps[map].terrain = drawings[map].map((row) =>
      [...row].map((glyph) => groundOf(glyph, options)).join(''),
    );
  }
  for (const cell of cells.filter(({ glyph }) => glyph !== GROUND.dirt)) {
    placeFixture(state, cell, drawings, options);
    placeOccupant(state, cell, options);
  }
  setClock(state, options.turn ?? 1);
  return state;
}

export function given(drawing: Drawing, options: Options = {}): Scenario<State, Event> {
  return scenario(designborne, stateOf(drawing, options));
}
