// Each looks only at the player, what is near, and the step's events, never at the whole world.
import type { Invariant } from '@runelog/core';
import { cellIndex, distance } from '../shared/grid.ts';
import type { Verdict } from '../shared/verdict.ts';
import { HUNTING } from './content/enemies.ts';
import { THEMES } from './content/worlds.ts';
import type { Event } from './events.ts';
import { admits, enemiesOf, isInTown, isWalkable, lootNear, natureOf } from './queries.ts';
import { LOADOUT_SIZE, REGION_SIDE, type State } from './state.ts';

function loadoutsAreOwned({ player }: State): Verdict {
  for (const [index, items] of player.loadouts.entries()) {
    if (items.length > LOADOUT_SIZE || new Set(items).size < items.length) {
      return `player.loadouts.${index} has more than ${LOADOUT_SIZE} items, or one twice`;
    }
    const stray = items.find((item) => !player.inventory[item]);
    if (stray) {
      return `player.loadouts.${index} has ${stray}, which is not in player.inventory`;
    }
  }
  return true;
}

function itemsInOnePlace(state: State): Verdict {
  const holders = [
    Object.values(state.player.inventory),
    state.stock,
    ...enemiesOf(state).map(({ gear }) => gear),
    ...lootNear(state, state.player, HUNTING.withdrawMoves).map(({ items }) => items),
  ];
  const ids = new Set<number>();
  for (const items of holders) {
    for (const { id } of items) {
      if (ids.has(id)) {
        return `the item ${id} is twice among player.inventory, stock, enemies and regions`;
      }
      ids.add(id);
    }
  }
  return true;
}

function dropsWereEquipped(_state: State, events: readonly Event[]): Verdict {
  const gearByEnemy = new Map<number, readonly number[]>();
  for (const event of events) {
    if (event.type === 'enemyDefeated') {
      gearByEnemy.set(event.enemy, event.gear);
    } else if (event.type === 'lootDropped') {
      const stray = event.items.find(({ id }) => !gearByEnemy.get(event.enemy)?.includes(id));
      if (stray) {
        return `enemies.${event.enemy}.gear did not hold the ${stray.kind} that it dropped`;
      }
    }
  }
  return true;
}

function goldNeverNegative({ player }: State): Verdict {
  return player.gold >= 0 || `player.gold is ${player.gold}`;
}

function townIsSafe(state: State, events: readonly Event[]): Verdict {
  const placed = events
    .filter((event) => event.type === 'worldPeopled')
    .flatMap(({ dormant }) => dormant);
  const intruder = [...enemiesOf(state), ...placed].find((enemy) => isInTown(state, enemy));
  return !intruder || `enemies.${intruder.id} is in world.town`;
}

function hpInRange(state: State): Verdict {
  const { hp, maxHp, wounds } = state.player;
  if (hp < 0 || wounds < 0 || hp + wounds > maxHp || (hp === 0) !== (state.outcome === 'lost')) {
    return `player.hp is ${hp} of ${maxHp} with ${wounds} wounds while outcome is ${state.outcome}`;
  }
  const enemy = enemiesOf(state).find((each) => each.hp < 1 || each.hp > each.maxHp);
  return !enemy || `enemies.${enemy.id}.hp is ${enemy.hp} of ${enemy.maxHp}`;
}

function allStandApart(state: State): Verdict {
  if (!isWalkable(state, state.player)) {
    return 'player is on a cell that cannot be walked on';
  }
  const taken = new Set([cellIndex(state.player)]);
  for (const enemy of enemiesOf(state)) {
    const isOnItsGround = admits(state, natureOf(enemy), enemy) || isInTown(state, enemy);
    if (taken.has(cellIndex(enemy)) || !isOnItsGround) {
      return `enemies.${enemy.id} is on a cell that is taken, or that it cannot enter`;
    }
    taken.add(cellIndex(enemy));
  }
  return true;
}

/** Twice the range at which they withdraw leaves room for a turn's moves. */
function enemiesAreNear(state: State): Verdict {
  const far = enemiesOf(state).find(
    (enemy) => distance(state.player, enemy) > 2 * HUNTING.withdrawMoves,
  );
  return !far || `enemies.${far.id} is far from the player, and should be dormant`;
}

function worldIsWhole({ world, regions }: State): Verdict {
  const { depth, width, height, terrain } = world;
  if (depth < 1 || depth > THEMES.length) {
    return `world.depth is ${depth}`;
  }
  const isCovered =
    regions.length * REGION_SIDE >= height && (regions[0]?.length ?? 0) * REGION_SIDE >= width;
  const isSized = terrain.length === height && terrain[0]?.length === width;
  return (isCovered && isSized) || 'world.terrain and regions must match world.width and height';
}

export const invariants: Record<string, Invariant<State, Event>> = {
  'world-is-whole': worldIsWhole,
  'loadouts-hold-ten-owned-items': loadoutsAreOwned,
  'each-item-in-one-place': itemsInOnePlace,
  'drops-were-equipped': dropsWereEquipped,
  'gold-never-negative': goldNeverNegative,
  'no-enemy-in-town': townIsSafe,
  'hp-in-range': hpInRange,
  'all-stand-apart': allStandApart,
  'enemies-are-near': enemiesAreNear,
};
