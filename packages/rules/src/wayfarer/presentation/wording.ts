// Descriptions that the look cursor, the menus and line mode share.
import { capitalised, counted, listed, type Point } from '@runelog/core';
import { sameCell } from '../../shared/grid.ts';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { LAIRS } from '../content/plans.ts';
import {
  bonusOf,
  enemiesOf,
  enemyAt,
  isBoss,
  isRemembered,
  isVisible,
  lootAt,
  natureOf,
  resistanceOf,
  statusesOf,
  terrainAt,
} from '../queries.ts';
import { ELEMENTS, type EnemyKind } from '../state/kinds.ts';
import type { Enemy, Fighter, Loot, State } from '../state.ts';
import { lootInWords, numbersInWords, rarityOf } from './item-words.ts';

export function theEnemy(kind: EnemyKind): string {
  return `the ${ENEMIES[kind].name}`;
}

export function anEnemy(kind: EnemyKind): string {
  const { name } = ENEMIES[kind];
  const article = /^[AEIOU]/.test(name) ? 'an' : 'a';
  return isBoss({ kind }) ? theEnemy(kind) : `${article} ${name}`;
}

export function visibleEnemyAt(state: State, cell: Point): Enemy | undefined {
  return isVisible(state, cell) ? enemyAt(state, cell) : undefined;
}

export function knownLootAt(state: State, cell: Point): Loot | undefined {
  return isRemembered(state, cell) ? lootAt(state, cell) : undefined;
}

/** The enemies whose announced attacks will fall on the cell. */
export function threatsOn(state: State, cell: Point): Enemy[] {
  return enemiesOf(state).filter(({ threat }) => threat?.cells.some((at) => sameCell(at, cell)));
}

/** Its HP, whether it has noticed the player, and its statuses. */
export function conditionOf(state: State, enemy: Enemy): string {
  return [
    `${enemy.hp}/${enemy.maxHp} HP`,
    ...(enemy.hunting ? [] : ['unaware']),
    ...statusesOf(state, enemy),
    ...(enemy.threat ? [`readying its ${ITEMS[enemy.threat.item].name}`] : []),
  ].join(', ');
}

export function defencesOf(fighter: Fighter): string {
  const armour = bonusOf(fighter, 'armour');
  const resistances = ELEMENTS.flatMap((element) => {
    const percent = resistanceOf(fighter, element);
    const name = element === 'physical' ? 'weapons' : element;
    if (percent === 100) {
      return `immune to ${name}`;
    }
    return percent === 0
      ? []
      : `${percent > 0 ? 'resists' : 'weak to'} ${name} ${Math.abs(percent)}%`;
  });
  const defences = [...(armour > 0 ? [`armour ${armour}`] : []), ...resistances];
  return defences.length > 0 ? `${capitalised(defences.join(', '))}.` : 'No defences.';
}

export function enemyInWords(state: State, enemy: Enemy): string {
  const drops = enemy.gear.map(({ kind, dropPercent }) => `${ITEMS[kind].name} ${dropPercent}%`);
  return [
    `${ENEMIES[enemy.kind].name}, ${conditionOf(state, enemy)}.`,
    natureOf(enemy).tip,
    defencesOf(enemy),
    ...(drops.length > 0 ? [`Has, and may drop: ${drops.join(', ')}.`] : []),
  ].join(' ');
}

function findInWords(loot: Loot): string {
  const [first] = loot.items;
  const about = first && `${rarityOf(first.kind)}. ${numbersInWords(first.kind, 0)}`;
  return `${capitalised(lootInWords(loot))}. ${loot.items.length === 1 ? about : ''}`.trim();
}

export function threatInWords(state: State, cell: Point): string | undefined {
  const threats = threatsOn(state, cell).flatMap(({ threat }) => threat ?? []);
  const turns = Math.min(...threats.map(({ landsOn }) => landsOn)) - state.turn + 1;
  const blows = listed(threats.map(({ item }) => ITEMS[item].name));
  return threats.length > 0 ? `${blows} will strike here in ${counted(turns, 'turn')}.` : undefined;
}

export function cellInWords(state: State, cell: Point): string {
  if (!isRemembered(state, cell)) {
    return 'You have not seen this place.';
  }
  const enemy = visibleEnemyAt(state, cell);
  if (enemy) {
    return enemyInWords(state, enemy);
  }
  const loot = lootAt(state, cell);
  const lair = state.world.lairs.find((each) => sameCell(each, cell));
  const { name, text } = terrainAt(state, cell);
  return [
    sameCell(cell, state.player) && 'You.',
    isVisible(state, cell) && threatInWords(state, cell),
    loot && findInWords(loot),
    lair && `${LAIRS[lair.kind].name}. ${LAIRS[lair.kind].text}`,
    `${name}. ${text}`,
  ]
    .filter(Boolean)
    .join(' ');
}
