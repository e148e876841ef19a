import { botDice, type JsonObject } from '@runelog/core';
import type { Ruling } from '../commands.ts';
import { KITS, PLAYER } from '../content/player.ts';
import type { Step } from '../events.ts';
import { isAt } from '../queries.ts';
import type { KitId, SizeId } from '../state/kinds.ts';
import { packRow } from '../state/run-length.ts';
import type { State } from '../state.ts';
import { generateWorld } from './generation/world.ts';
import { settle } from './surroundings.ts';

const WORLD_SEEDS = 0x7fff_ffff;

/** One logged roll seeds all of a world, so that its creation logs no other draw. */
function createWorld(step: Step, depth: number): void {
  const dice = botDice(`world ${step.roll('world', depth, WORLD_SEEDS)}`);
  const { world, arrival, stock, dormant, loot } = generateWorld(dice, step.state.size, depth);
  const packed = { ...world, terrain: world.terrain.map(packRow) };
  step.emit({ type: 'worldCreated', world: packed, arrival, stock });
  step.emit({ type: 'worldPeopled', dormant, loot });
}

export function start(step: Step, options: JsonObject): void {
  const { kit, size } = options as { kit: KitId; size: SizeId };
  const { hp, loadouts } = KITS[kit];
  step.emit({ type: 'playerCreated', kit, size, hp, gold: PLAYER.gold });
  for (const [index, item] of [...new Set(loadouts.flat())].entries()) {
    step.emit({ type: 'itemGained', id: index + 1, item, cause: 'kit' });
  }
  for (const [index, items] of loadouts.entries()) {
    for (const item of items) {
      step.emit({ type: 'equipped', item, loadout: index + 1 });
    }
  }
  createWorld(step, 1);
  settle(step);
}

export function depart(state: State): Ruling {
  if (!isAt(state, state.world.temple.altar)) {
    return 'You are not at the altar.';
  }
  if (!state.templeWon) {
    return 'The altar is dark while its keeper lives.';
  }
  return (step) => {
    step.emit({ type: 'departed' });
    createWorld(step, step.state.world.depth + 1);
  };
}
