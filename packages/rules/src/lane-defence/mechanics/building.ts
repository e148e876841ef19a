import type { Ruling } from '../commands.ts';
import { PAY_TICKS, TOWERS } from '../content/towers.ts';
import { buildOf, repairPrice, salePrice, towerAt, upgradePrice } from '../queries.ts';
import { columnAt, isLane, LANES, LAST_BUILDING_COLUMN } from '../state/field.ts';
import type { State, Tower, TowerKind } from '../state.ts';

function ifAffordable({ scrap }: State, price: number, ruling: Ruling): Ruling {
  return price > scrap ? `That costs ${price} scrap, and you have ${scrap}.` : ruling;
}

export function build(state: State, kind: TowerKind, column: number, lane: number): Ruling {
  if (column < 1 || column > LAST_BUILDING_COLUMN || !isLane(lane)) {
    return `Build in columns 1 to ${LAST_BUILDING_COLUMN} and lanes 1 to ${LANES}.`;
  }
  if (towerAt(state, column, lane)) {
    return 'A tower stands there already.';
  }
  if (state.mobs.some((mob) => mob.lane === lane && columnAt(mob.x) === column)) {
    return 'A mob is in the way.';
  }
  const { price, pays } = TOWERS[kind];
  return ifAffordable(state, price, (step) => {
    const site = { tower: state.nextId, kind, column, lane };
    const readyAt = state.tick + (pays ? PAY_TICKS : 0);
    step.emit({ type: 'built', ...site, ...buildOf(kind, 1), price, readyAt });
  });
}

/** A judge of the tower on a tile. */
function ofTower(judge: (state: State, tower: Tower) => Ruling) {
  return (state: State, column: number, lane: number): Ruling => {
    const tower = towerAt(state, column, lane);
    return tower ? judge(state, tower) : 'There is no tower there.';
  };
}

export const sell = ofTower((_state, tower) => (step) => {
  step.emit({ type: 'sold', tower: tower.id, refund: salePrice(tower) });
});

export const repair = ofTower((state, tower) => {
  const amount = tower.maxHp - tower.hp;
  if (amount === 0) {
    return 'That tower is not damaged.';
  }
  const price = repairPrice(tower);
  return ifAffordable(state, price, (step) => {
    step.emit({ type: 'repaired', tower: tower.id, amount, price });
  });
});

/** The tower gains the health that its new rank adds, and keeps its damage. */
export const upgrade = ofTower((state, tower) => {
  const price = upgradePrice(tower);
  if (price === undefined) {
    return 'That tower is at its highest rank.';
  }
  return ifAffordable(state, price, (step) => {
    const rank = tower.rank + 1;
    const improved = buildOf(tower.kind, rank);
    const hp = Math.max(1, tower.hp + improved.maxHp - tower.maxHp);
    step.emit({ type: 'upgraded', tower: tower.id, rank, hp, ...improved, price });
  });
});
