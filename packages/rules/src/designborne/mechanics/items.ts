import { percentOf } from '../../shared/numbers.ts';
import type { Ruling } from '../commands.ts';
import { ITEMS, PUDDLE } from '../content/items.ts';
import type { EventOf, Step } from '../events.ts';
import { carried, currentMap, groundAt, pileAt } from '../queries.ts';
import { GROUND, type ItemKind, PLAYER_ID, type State } from '../state.ts';
import { endFocusIfDisarmed } from './skills.ts';

/** How many of those at hand one command moves. */
function portion(item: ItemKind, atHand: number): number {
  return ITEMS[item].isHeap ? atHand : 1;
}

export function missingItem(state: State, item: ItemKind): string | undefined {
  return carried(state, item) > 0 ? undefined : `You carry no ${ITEMS[item].name}.`;
}

export function take(state: State, item: ItemKind): Ruling {
  const lying = pileAt(state, state.player)[item];
  if (!lying) {
    return `You see no ${ITEMS[item].name} here.`;
  }
  return (step) => step.emit({ type: 'itemTaken', item, count: portion(item, lying) });
}

export function drop(state: State, item: ItemKind): Ruling {
  if (item === 'key' && carried(state, item) === 1) {
    return 'You will not part with your last Old Key.';
  }
  return (
    missingItem(state, item) ??
    ((step) => {
      step.emit({ type: 'itemDropped', item, count: portion(item, carried(state, item)) });
      endFocusIfDisarmed(step);
    })
  );
}

export function use(state: State, item: ItemKind): Ruling {
  const effect = ITEMS[item].use;
  if (!effect) {
    return `The ${ITEMS[item].name} is not something to consume.`;
  }
  const count = portion(item, carried(state, item));
  return (
    missingItem(state, item) ??
    ((step) => {
      step.emit({ type: 'itemUsed', item, count });
      heal(step, percentOf(step.state.player.maxHp, effect.hpPercent ?? 0), item);
      restoreStamina(step, effect.staminaPercent ?? 0, item);
      if (effect.maxHp) {
        step.emit({ type: 'maxHpRaised', amount: effect.maxHp });
      }
      if (effect.banks) {
        step.emit({ type: 'runesBanked', amount: count });
      }
    })
  );
}

export function drink(state: State): Ruling {
  if (groundAt(currentMap(state), state.player) !== GROUND.puddle) {
    return 'You must stand in a puddle to drink.';
  }
  return (step) => {
    step.emit({ type: 'drank' });
    heal(step, PUDDLE.hp, 'puddle');
    restoreStamina(step, PUDDLE.staminaPercent, 'puddle');
  };
}

function heal(step: Step, points: number, cause: EventOf<'healed'>['cause']): void {
  const { hp, maxHp } = step.state.player;
  const amount = Math.min(points, maxHp - hp);
  if (amount > 0) {
    step.emit({ type: 'healed', target: PLAYER_ID, amount, cause });
  }
}

export function restoreStamina(
  step: Step,
  percent: number,
  cause: EventOf<'staminaRestored'>['cause'],
): void {
  const { stamina, maxStamina } = step.state.player;
  const amount = Math.min(percentOf(maxStamina, percent), maxStamina - stamina);
  if (amount > 0) {
    step.emit({ type: 'staminaRestored', amount, cause });
  }
}
