import { counted } from '@runelog/core';
import { bearing, type Direction, toward } from '../../shared/grid.ts';
import { enemiesInWords, surroundingsInWords } from '../../shared/presentation/nearby.ts';
import { ENEMIES } from '../content/enemies.ts';
import {
  cooldownLeft,
  isThreatened,
  lootAt,
  statusesOf,
  terrainAt,
  visibleEnemies,
} from '../queries.ts';
import type { Enemy, State } from '../state.ts';
import { spareItems } from './inventory.ts';
import { lootInWords, ownedName } from './item-words.ts';
import { landmarks } from './landmarks.ts';
import { LOADOUT_INDICES, loadoutInWords, slotAction, slotsOf } from './loadouts.ts';
import { conditionOf, enemyInWords, threatInWords } from './wording.ts';

function status(state: State): string {
  const { hp, maxHp, wounds, gold, current } = state.player;
  const facts = [
    `HP ${hp} of ${maxHp}`,
    ...(wounds > 0 ? [counted(wounds, 'wound')] : []),
    ...statusesOf(state, state.player),
    `${gold} gold`,
    `loadout ${current + 1}`,
  ];
  return `Turn ${state.turn}, ${state.world.name}. ${facts.join(', ')}.`;
}

function featureToward(state: State, direction: Direction | 'here'): string {
  const cell = toward(state.player, direction);
  const loot = lootAt(state, cell);
  return [
    terrainAt(state, cell).name.toLowerCase(),
    ...(loot ? [`with ${lootInWords(loot)}`] : []),
    ...(isThreatened(state, cell) ? ['(about to be struck)'] : []),
  ].join(' ');
}

function enemyLine(state: State, enemy: Enemy): string {
  return `${ENEMIES[enemy.kind].name} ${bearing(state.player, enemy)} (${conditionOf(state, enemy)})`;
}

/** Each with the word that uses it. */
function itemsLine(state: State): string {
  const { player } = state;
  const slots = slotsOf(player).map((item, slot) => {
    const turns = cooldownLeft(state, player, item);
    return `${slotAction(slot)} ${ownedName(player, item)}${turns > 0 ? ` (ready in ${turns})` : ''}`;
  });
  return `To use: ${slots.join(', ') || 'nothing'}.`;
}

export function placesInWords(state: State): string[] {
  return landmarks(state).map((place) => `${place.name}: ${bearing(state.player, place)}.`);
}

export function describe(state: State, detail: 'brief' | 'full'): string[] {
  const { player } = state;
  const enemies = visibleEnemies(state);
  const threat = threatInWords(state, player);
  const underfoot = terrainAt(state, player).name.toLowerCase();
  const lines = [
    status(state),
    surroundingsInWords(underfoot, (direction) => featureToward(state, direction)),
    ...enemiesInWords(
      enemies.map((enemy) => enemyLine(state, enemy)),
      detail,
    ),
    ...(enemies.length > 0 || detail === 'full' ? [itemsLine(state)] : []),
    ...(threat ? [`Step aside! ${threat}`] : []),
  ];
  if (detail === 'brief') {
    return lines;
  }
  const spare = spareItems(player).map((item) => ownedName(player, item));
  return [
    ...lines,
    ...new Set(enemies.map((enemy) => enemyInWords(state, enemy))),
    ...LOADOUT_INDICES.map((index) => loadoutInWords(player, index)),
    ...(spare.length > 0 ? [`In no loadout: ${spare.join(', ')}.`] : []),
    ...placesInWords(state),
  ];
}
