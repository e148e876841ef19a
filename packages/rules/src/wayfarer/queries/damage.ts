import { percentOf, sum } from '../../shared/numbers.ts';
import { BONUSES_AGAINST, POWER_OF, RESISTANCE_TO } from '../content/bonuses.ts';
import type { Action } from '../content/item-rows.ts';
import { ITEMS } from '../content/items.ts';
import { PLAYER } from '../content/player.ts';
import { COMBOS, type Combo, SHIELDED_PERCENT } from '../content/statuses.ts';
import type { ActiveKind, Element } from '../state/kinds.ts';
import type { Fighter, State } from '../state.ts';
import { hasStatus, isEnemy } from './fighters.ts';
import { actionOf, bonusOf, readyItems } from './gear.ts';

/** However many drawbacks add up, a blow keeps this share of its force. */
const LEAST_POWER_PERCENT = 20;

/** A percentage: 100 is immunity, and below 0 is a weakness. */
export function resistanceOf(fighter: Fighter, element: Element): number {
  const most = isEnemy(fighter) ? 100 : PLAYER.mostResistance;
  return Math.min(most, bonusOf(fighter, RESISTANCE_TO[element]));
}

export function comboOn(state: State, target: Fighter, action: Action): Combo | undefined {
  const fits = ({ element, on }: Combo): boolean =>
    element === action.element && hasStatus(state, target, on);
  return action.damage > 0 ? COMBOS.find(fits) : undefined;
}

function powerPercent(state: State, user: Fighter, target: Fighter, action: Action): number {
  const elemental = POWER_OF[action.element];
  const isAmbush = !isEnemy(user) && isEnemy(target) && !target.hunting;
  const bonuses = [
    bonusOf(user, action.ranged ? 'ranged' : 'melee'),
    elemental ? bonusOf(user, elemental) : 0,
    isAmbush ? PLAYER.ambushPercent : 0,
    ...BONUSES_AGAINST.map(([status, bonus]) =>
      hasStatus(state, target, status) ? bonusOf(user, bonus) : 0,
    ),
  ];
  return Math.max(LEAST_POWER_PERCENT, 100 + sum(bonuses));
}

/** What is left of an amount after resistance, armour and a shield: at least 1, unless immune. */
export function damageTaken(
  state: State,
  target: Fighter,
  amount: number,
  { element, ignoresArmour }: Pick<Action, 'element' | 'ignoresArmour'>,
): number {
  const resistance = resistanceOf(target, element);
  if (amount === 0 || resistance === 100) {
    return 0;
  }
  const armour = element === 'physical' && !ignoresArmour ? bonusOf(target, 'armour') : 0;
  const resisted = percentOf(amount, 100 - resistance);
  // Armour never stops more than two thirds of a blow.
  const through = Math.max(resisted - armour, Math.ceil(resisted / 3));
  const isShielded = hasStatus(state, target, 'shielded');
  return Math.max(1, isShielded ? percentOf(through, SHIELDED_PERCENT) : through);
}

/** Exactly what the blow would do. Blows never miss, and only the player's can be critical. */
export function expectedDamage(
  state: State,
  user: Fighter,
  target: Fighter,
  action: Action,
  isCritical = false,
): number {
  const powered = Math.ceil((action.damage * powerPercent(state, user, target, action)) / 100);
  const combined = percentOf(powered, comboOn(state, target, action)?.damagePercent ?? 100);
  const amount = isCritical ? percentOf(combined, PLAYER.criticalPercent) : combined;
  return damageTaken(state, target, amount, action);
}

/** What `attack` strikes with: the weapon with no cooldown that would hurt the target most. */
export function weaponAgainst(state: State, user: Fighter, target: Fighter): ActiveKind | 'body' {
  const weapons = readyItems(state, user).filter((item) => ITEMS[item].action?.cooldown === 0);
  const harm = (means: ActiveKind | 'body'): number =>
    expectedDamage(state, user, target, actionOf(state, user, means));
  return [...weapons, 'body' as const].reduce((best, each) =>
    harm(each) > harm(best) ? each : best,
  );
}
