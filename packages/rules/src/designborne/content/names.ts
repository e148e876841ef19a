import type { EnemyKind, ItemKind, WeaponKind } from '../state.ts';
import { ENEMIES } from './enemies.ts';
import { ITEMS } from './items.ts';

export function theEnemy(kind: EnemyKind): string {
  const { name, isProperName } = ENEMIES[kind];
  return isProperName ? name : `the ${name}`;
}

export function anEnemy(kind: EnemyKind): string {
  const { name, isProperName } = ENEMIES[kind];
  return isProperName ? name : `a ${name}`;
}

/** `an Old Key`, `2 Healing Vials`, `50 runes`. */
export function someItems(item: ItemKind, count = 1): string {
  const { name, isHeap } = ITEMS[item];
  if (isHeap) {
    return `${count} ${name.toLowerCase()}`;
  }
  if (count === 1) {
    return `${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;
  }
  return `${count} ${name.replace(/rry$/, 'rrie').replace(/fe$/, 've')}s`;
}

export function weaponName(weapon: WeaponKind): string {
  return weapon === 'hands' ? 'Bare hands' : ITEMS[weapon].name;
}
