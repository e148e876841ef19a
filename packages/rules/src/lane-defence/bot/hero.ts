import type { Strategy } from '@runelog/core';
import { sum } from '../../shared/numbers.ts';
import type { Command } from '../commands.ts';
import { MOBS } from '../content/mobs.ts';
import { TOWERS } from '../content/towers.ts';
import { refusalOf } from '../mechanics/turn.ts';
import { buildOf, towerAt, upgradePrice } from '../queries.ts';
import { columnAt, LANE_NUMBERS } from '../state/field.ts';
import type { State, TowerKind } from '../state.ts';
import { covers, type Defence, type Outlook, outlooks, strainOf } from './forecast.ts';

/** It looks at the field once a second, as a person might. */
const THINKING_TICKS = 10;

const INCOME_COLUMNS = [1, 2];
const WEAPON_COLUMNS = [5, 4, 6, 3, 7, 8];
const WALL_COLUMNS = [9];

/** A mob this far west has got through, and only a mine will stop it. */
const LAST_DITCH_COLUMN = 4;

/** The strain that it aims for, and the strain above which it stops saving up. */
const COMFORT = 0.35;
const ALARM = 2.2;

/** An income tower needs about this many waves to be worth its price. */
const PAYBACK_WAVES = 3;

interface Purchase {
  readonly command: Command;
  readonly price: number;
  readonly gained: Defence;
  /** The tower as it was before an upgrade. */
  readonly replaced?: Defence;
}

const fights = (kind: TowerKind): boolean => !TOWERS[kind].pays && !TOWERS[kind].buried;

function layMine(state: State, kinds: readonly TowerKind[]): Command | undefined {
  const mine = kinds.find((kind) => TOWERS[kind].buried);
  return state.mobs
    .filter(({ x, kind }) => columnAt(x) <= LAST_DITCH_COLUMN + (MOBS[kind].boss ? 2 : 0))
    .flatMap(({ x, lane }): Command[] => (mine ? [['build', mine, columnAt(x) - 1, lane]] : []))
    .find((command) => !refusalOf(state, command));
}

function mend(state: State): Command | undefined {
  return state.towers
    .filter(({ hp, maxHp }) => hp * 2 < maxHp)
    .map(({ column, lane }): Command => ['repair', column, lane])
    .find((command) => !refusalOf(state, command));
}

function invest(state: State, kinds: readonly TowerKind[]): Command | undefined {
  const kind = kinds.find((each) => TOWERS[each].pays);
  if (!kind || state.wave + PAYBACK_WAVES > state.waves) {
    return undefined;
  }
  const sites = INCOME_COLUMNS.flatMap((column) => LANE_NUMBERS.map((lane) => ({ column, lane })));
  const site = sites.find(({ column, lane }) => !towerAt(state, column, lane));
  return site && ['build', kind, site.column, site.lane];
}

function purchases(state: State, kinds: readonly TowerKind[]): Purchase[] {
  const found: Purchase[] = [];
  for (const kind of kinds.filter(fights)) {
    const { price, arms, hp } = TOWERS[kind];
    for (const lane of LANE_NUMBERS) {
      const columns = arms ? WEAPON_COLUMNS : WALL_COLUMNS;
      const column = columns.find((each) => !towerAt(state, each, lane));
      if (column) {
        const gained = { kind, column, lane, hp, ...buildOf(kind, 1) };
        found.push({ command: ['build', kind, column, lane], price, gained });
      }
    }
  }
  for (const tower of state.towers.filter(({ kind }) => fights(kind))) {
    const price = upgradePrice(tower);
    if (price) {
      const gained = { ...tower, ...buildOf(tower.kind, tower.rank + 1) };
      found.push({
        command: ['upgrade', tower.column, tower.lane],
        price,
        gained,
        replaced: tower,
      });
    }
  }
  return found;
}

/** How much of a lane's strain, above comfort, a purchase would take away. */
function reliefOf(
  { gained, replaced }: Purchase,
  { lane, threats, towers, strain }: Outlook,
): number {
  if (strain <= COMFORT || !covers(gained, lane)) {
    return 0;
  }
  const after = strainOf(threats, [...towers.filter((tower) => tower !== replaced), gained]);
  return strain - Math.max(COMFORT, after);
}

/** The purchase that gives most relief for its price. */
function bestOf(options: readonly Purchase[], lanes: readonly Outlook[]): Command | undefined {
  let best: Command | undefined;
  let bestValue = 0;
  for (const option of options) {
    const value = sum(lanes.map((lane) => reliefOf(option, lane))) / option.price;
    if (value > bestValue) {
      best = option.command;
      bestValue = value;
    }
  }
  return best;
}

/** It answers the mobs in sight, then builds income, then prepares for the next wave. */
function shop(state: State, kinds: readonly TowerKind[]): Command | undefined {
  const standing = state.towers.filter(({ kind }) => fights(kind));
  for (const withNext of [false, true]) {
    const lanes = outlooks(state, standing, withNext);
    const worst = Math.max(...lanes.map(({ strain }) => strain));
    const investment = withNext && worst < ALARM ? invest(state, kinds) : undefined;
    if (investment) {
      return investment;
    }
    if (worst > (withNext ? COMFORT : ALARM)) {
      const options = purchases(state, kinds).filter(
        ({ price }) => withNext || price <= state.scrap * 2,
      );
      const best = bestOf(options, lanes);
      if (best) {
        return best;
      }
    }
  }
  return undefined;
}

/** A player that builds only these kinds of tower. */
export function builder(kinds: readonly TowerKind[]): Strategy<State> {
  const cheapest = Math.min(...kinds.map((kind) => TOWERS[kind].price));
  return (state) => {
    if (state.tick % THINKING_TICKS !== 0 || state.scrap < cheapest) {
      return ['tick'];
    }
    const command = layMine(state, kinds) ?? mend(state) ?? shop(state, kinds);
    return command && !refusalOf(state, command) ? command : ['tick'];
  };
}
