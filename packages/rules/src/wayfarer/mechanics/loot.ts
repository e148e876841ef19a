import { HIGHEST_RANK } from '../content/items.ts';
import type { Step } from '../events.ts';
import { lootAt, sellingPrice } from '../queries.ts';
import type { Item } from '../state.ts';

export function receive(step: Step, { id, kind: item }: Item, cause: 'found' | 'bought'): void {
  const owned = step.state.player.inventory[item];
  if (!owned) {
    step.emit({ type: 'itemGained', id, item, cause });
  } else if (owned.rank < HIGHEST_RANK) {
    step.emit({ type: 'itemTempered', item, rank: owned.rank + 1, cause });
  } else {
    step.emit({ type: 'itemSalvaged', item, gold: sellingPrice(item, 0) });
  }
}

export function pickUp(step: Step): void {
  const loot = lootAt(step.state, step.state.player);
  if (!loot) {
    return;
  }
  step.emit({ type: 'lootTaken', x: loot.x, y: loot.y });
  if (loot.gold > 0) {
    step.emit({ type: 'goldGained', amount: loot.gold });
  }
  for (const item of loot.items) {
    receive(step, item, 'found');
  }
  if (loot.blessing > 0) {
    step.emit({ type: 'blessed', amount: loot.blessing, cause: 'shrine' });
  }
}
