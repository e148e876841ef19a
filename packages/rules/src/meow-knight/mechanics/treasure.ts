import { findById } from '../../shared/lookup.ts';
import { TUTORIAL_FLOOR } from '../content/floors.ts';
import { BOX_ITEM_PERCENT, BOX_ITEMS, BREAKING_TICKS, LOOT_GOLD } from '../content/things.ts';
import type { Step } from '../events.ts';
import { cursed } from '../queries.ts';
import type { Thing } from '../state/things.ts';
import { feetOf } from './foes/places.ts';
import { placeThing } from './furnish.ts';
import type { Blow } from './harm.ts';
import { freeSlotOf } from './shop.ts';

export function gainGold(step: Step, amount: number, cause: 'floor' | 'chest' | 'box'): void {
  step.emit({ type: 'goldGained', amount: cursed(step.state, 'poor', amount), cause });
}

function spillGold(step: Step, kind: 'chest' | 'box', subject: number): void {
  const { least, most } = LOOT_GOLD[kind];
  gainGold(step, least + step.roll('gold', subject, most - least + 1), kind);
}

function dropFish(step: Step, thing: Thing): void {
  placeThing(step, 'fish', feetOf(thing), thing.subject);
}

/** The tutorial can be played over and over, so nothing from it can be carried away. */
function spill(step: Step, thing: Thing): void {
  const { kind, subject } = thing;
  const slot = freeSlotOf(step.state);
  if (step.state.floor === TUTORIAL_FLOOR) {
    dropFish(step, thing);
  } else if (kind === 'chest') {
    spillGold(step, 'chest', subject);
  } else if (!step.chance('box-item', subject, BOX_ITEM_PERCENT)) {
    spillGold(step, 'box', subject);
  } else if (slot > 0) {
    step.emit({ type: 'itemFound', item: step.pick('item', subject, BOX_ITEMS), slot });
  } else {
    dropFish(step, thing);
  }
}

/** Does nothing to what has no HP, or none left. */
export function strikeThing(step: Step, id: number, { damage, cause }: Blow): void {
  const thing = findById(step.state.things, id);
  const hp = thing?.hp;
  if (!hp) {
    return;
  }
  step.emit({ type: 'thingStruck', id, amount: Math.min(hp, damage), cause });
  if (damage >= hp) {
    step.emit({ type: 'thingBroke', id, until: step.state.tick + BREAKING_TICKS });
    spill(step, thing);
  }
}
