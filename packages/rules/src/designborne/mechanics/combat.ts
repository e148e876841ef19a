import { type Direction, toward } from '../../shared/grid.ts';
import { percentOf } from '../../shared/numbers.ts';
import type { Ruling } from '../commands.ts';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { BOSS_GATE_LEADS_TO } from '../content/maps.ts';
import { FOCUS, SKILLS, WEAPONS, type Weapon } from '../content/player.ts';
import type { Means, Step } from '../events.ts';
import { carried, enemyAt, enemyById, isTravellerAt, kindsIn } from '../queries.ts';
import { BOSS_ID, type Enemy, PLAYER_ID, type State, type WeaponKind } from '../state.ts';

/** The weapon's figures as they stand, with Focus counted in. */
export function wielded(state: State, kind: WeaponKind): Weapon {
  const { focus } = state.player;
  if (!focus || kind !== SKILLS.focus.weapon) {
    return WEAPONS[kind];
  }
  const damage = percentOf(WEAPONS[kind].damage, 100 + focus.bonusPercent);
  return { damage, hitPercent: FOCUS.hitPercent };
}

export function missingWeapon(state: State, weapon: WeaponKind): string | undefined {
  const isHeld = weapon === 'hands' || carried(state, weapon) > 0;
  return isHeld ? undefined : `You have no ${ITEMS[weapon].name}.`;
}

/** The enemy in that direction, or the reason why there is no target. */
export function targetToward(state: State, direction: Direction): Enemy | string {
  const cell = toward(state.player, direction);
  if (isTravellerAt(state, cell)) {
    return 'The traveller cannot be attacked.';
  }
  return enemyAt(state, cell) ?? 'There is no enemy there.';
}

export function attack(state: State, direction: Direction, weapon: WeaponKind): Ruling {
  const target = missingWeapon(state, weapon) ?? targetToward(state, direction);
  if (typeof target === 'string') {
    return target;
  }
  return (step) => {
    strike(step, target.id, weapon, weapon);
  };
}

/** One blow of the player's. Returns whether it hit. */
export function strike(step: Step, target: number, weapon: WeaponKind, cause: Means): boolean {
  const { damage, hitPercent } = wielded(step.state, weapon);
  const hits = step.chance('hit', PLAYER_ID, hitPercent);
  if (hits) {
    hurtEnemy(step, target, damage, cause);
  } else {
    step.emit({ type: 'missed', target, by: PLAYER_ID, cause });
  }
  return hits;
}

export function hurtEnemy(step: Step, target: number, amount: number, cause: Means): void {
  const hp = Math.max(0, enemyById(step.state, target).hp - amount);
  step.emit({ type: 'damaged', target, by: PLAYER_ID, amount, hp, cause });
  if (hp === 0) {
    defeat(step, target);
  }
}

export function hurtPlayer(step: Step, by: number, amount: number, cause: Means): void {
  const hp = Math.max(0, step.state.player.hp - amount);
  step.emit({ type: 'damaged', target: PLAYER_ID, by, amount, hp, cause });
  if (hp === 0) {
    const killer = by === PLAYER_ID ? 'splash' : enemyById(step.state, by).kind;
    step.emit({ type: 'playerDied', cause: killer });
  }
}

function defeat(step: Step, id: number): void {
  const { kind, x, y } = enemyById(step.state, id);
  const { runes, dropPercents } = ENEMIES[kind];
  step.emit({ type: 'enemyDefeated', enemy: id, kind });
  if (id === BOSS_ID) {
    step.emit({ type: 'gateRose', x, y, to: BOSS_GATE_LEADS_TO });
    step.emit({ type: 'weatherChanged', weather: 'calm' });
  }
  step.emit({ type: 'lootDropped', x, y, item: 'runes', count: runes });
  for (const item of kindsIn(dropPercents)) {
    if (step.chance(`drop-${item}`, id, dropPercents[item] ?? 0)) {
      step.emit({ type: 'lootDropped', x, y, item, count: 1 });
    }
  }
}
