import { scenario } from '@runelog/lab/testing';
import { wayfarer } from '../game.ts';
import { fullHp } from '../mechanics/summoning.ts';
import { gearOf } from '../mechanics/surroundings.ts';
import { blankRegions, cellKey, regionOf, remember } from '../state/regions.ts';
import { initial } from '../state.ts';

/** Enemies take ids from here, in reading order. The gear of enemy 1001 has ids from 10010. */
export const [FIRST, SECOND, THIRD] = [1001, 1002, 1003];

const CAST = {
  w: 'wolf',
  b: 'bandit',
  a: 'archer',
  s: 'spider',
  O: 'ogre',
  h: 'shaman',
  j: 'slime',
  l: 'lurker',
  L: 'lancer',
  R: 'troll',
  y: 'wisp',
  W: 'witch',
  K: 'knight',
  i: 'imp',
  N: 'necromancer',
  z: 'skeleton',
  B: 'briarKing',
  Q: 'winterQueen',
  A: 'ashTyrant',
};
const NOWHERE = { x: 900, y: 900 };

function cellsOf(rows) {
  return rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x, y })));
}

function giveItems({ player }, { items = [], loadouts = [items], spare = [], ranks = {} }) {
  player.loadouts = [0, 1, 2].map((index) => loadouts[index] ?? []);
  for (const [index, item] of [...new Set([...loadouts.flat(), ...spare])].entries()) {
    player.inventory[item] = { id: index + 1, rank: ranks[item] ?? 0, readyOn: 0 };
  }
}

function addEnemies(state, cells, { enemies = [], asleep = false, dormant = false }) {
  for (const [index, { mark, x, y }] of cells.filter(({ mark }) => CAST[mark]).entries()) {
    const placed = { id: FIRST + index, kind: CAST[mark], x, y };
    const hp = fullHp(state, placed.kind);
    const body = { home: { x, y }, hp, maxHp: hp, gear: gearOf(placed), hunting: !asleep };
    if (dormant) {
      regionOf(state, placed).dormant[placed.id] = placed;
    } else {
      const fresh = { phase: 0, statuses: {}, readyOn: 0 };
      state.enemies[placed.id] = { ...placed, ...body, ...fresh, ...enemies[index] };
    }
  }
}

/**
 * A state from a drawing: terrain symbols, `@` for the player, `?` for loot, and a letter of `CAST`
 * for each enemy. All of it is remembered unless `unseen`, and enemies hunt unless `asleep` or
 * `dormant`. `items` is loadout 1, or give `loadouts`; `spare` items are owned but in none.
 * `enemies` and `loot` are changes to each in reading order; `player` and `state` are changes too.
 * `town` is a box, `under` the terrain beneath every letter, and `stock` a list of kinds.
 */
export function stateOf(drawing, options = {}) {
  const { depth = 1, under = '.', town, stock = [], loot = [], unseen } = options;
  const rows = [drawing].flat().flatMap((text) => text.trim().split(/\s+/));
  const cells = cellsOf(rows);
  const find = (wanted) => {
    const { x, y } = cells.find(({ mark }) => mark === wanted) ?? NOWHERE;
    return { x, y };
  };
  const state = initial();
  const { world } = state;
  Object.assign(world, { depth, name: 'Testmere', width: rows[0].length, height: rows.length });
  world.terrain = rows.map((row) =>
    [...row].map((mark) => (CAST[mark] || '@?'.includes(mark) ? under : mark)).join(''),
  );
  Object.assign(world.town, { name: 'Testham', shop: find('$'), healer: find('!') }, town);
  world.temple.altar = find('&');
  state.regions = blankRegions(world.width, world.height);
  state.stock = stock.map((kind, index) => ({ id: 500 + index, kind }));
  Object.assign(state.player, find('@'), { hp: 50, maxHp: 50 }, options.player);
  giveItems(state, options);
  addEnemies(state, cells, options);
  for (const [index, { x, y }] of cells.filter(({ mark }) => mark === '?').entries()) {
    const pile = { x, y, gold: 0, items: [], blessing: 0, ...loot[index] };
    regionOf(state, pile).loot[cellKey(pile)] = pile;
  }
  for (const cell of unseen ? [] : cells) {
    remember(state, cell);
  }
  return Object.assign(state, options.state);
}

/** A scenario on a drawing, with no critical hit unless scripted, and without `turnEnded`. */
export function given(drawing, options = {}) {
  return scenario(wayfarer, stateOf(drawing, options)).dice({ critical: 99 }).ignoring('turnEnded');
}

/** For `enemies`: one that hunts but does nothing, and has HP to spare. */
export const DUMMY = { readyOn: 999, hp: 100, maxHp: 100 };

/** Like `given`, with every enemy a `DUMMY`, changed as `enemies` says. */
export function atPractice(drawing, { enemies = [], ...options } = {}) {
  const dummies = [0, 1, 2, 3].map((index) => ({ ...DUMMY, ...enemies[index] }));
  return given(drawing, { ...options, enemies: dummies });
}
