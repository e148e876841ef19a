// Descriptions that the look cursor, the menus and line mode share.

import { capitalised, listed, type Point } from '@runelog/core';
import { sameCell } from '../../shared/grid.ts';
import { percentOf } from '../../shared/numbers.ts';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS, type Offer } from '../content/items.ts';
import { MAPS } from '../content/maps.ts';
import { someItems } from '../content/names.ts';
import { SKILLS } from '../content/player.ts';
import { wielded } from '../mechanics/combat.ts';
import { inWeather } from '../mechanics/weather.ts';
import {
  currentMap,
  enemyAt,
  gateAt,
  groundAt,
  isTravellerAt,
  kindsIn,
  pileAt,
} from '../queries.ts';
import type { Enemy, Gate, ItemKind, Pile, State, WeaponKind } from '../state.ts';
import { GROUND_LOOKS } from './looks.ts';

export function pileInWords(pile: Pile): string {
  return listed(kindsIn(pile).map((item) => someItems(item, pile[item])));
}

export function gateInWords({ locked, to }: Gate): string {
  return `${locked ? 'locked' : 'open'} gate to the ${MAPS[to.map].name}`;
}

export function weaponInWords(state: State, weapon: WeaponKind): string {
  const { damage, hitPercent } = wielded(state, weapon);
  return `${damage} damage at ${hitPercent}%`;
}

function enemyInWords(state: State, enemy: Enemy): string {
  const { name, damage, hitPercent, follows } = ENEMIES[enemy.kind];
  const temper = follows ? 'Hunts you for good once it has been next to you.' : 'Does not follow.';
  const threat = `Deals ${inWeather(state, damage)} at ${hitPercent}%.`;
  return `${name}, ${enemy.hp}/${enemy.maxHp} HP. ${threat} ${enemy.following ? 'It is hunting you.' : temper}`;
}

export function itemInWords(state: State, item: ItemKind): string {
  const { maxHp, maxStamina } = state.player;
  const { use } = ITEMS[item];
  const skill = Object.values(SKILLS).find(({ weapon }) => weapon === item);
  if (skill) {
    return `${weaponInWords(state, skill.weapon)}. Skill: ${skill.name}.`;
  }
  if (use?.hpPercent) {
    return `Heals ${percentOf(maxHp, use.hpPercent)} HP.`;
  }
  if (use?.staminaPercent) {
    return `Restores ${percentOf(maxStamina, use.staminaPercent)} stamina.`;
  }
  if (use?.maxHp) {
    return `Raises maximum HP by ${use.maxHp} for good.`;
  }
  return use?.banks ? 'Use them to put them in your wallet.' : 'Unlocks any gate, and is kept.';
}

/** The risk or luck in a deal with the traveller. */
export function twistInWords({ twist }: Offer, side: 'buy' | 'sell'): string {
  if (!twist) {
    return '';
  }
  const odds = `${twist.percent}% of the time the traveller`;
  if (twist.deal !== 'swindle') {
    return `${odds} ${side === 'buy' ? 'asks' : 'pays'} ${twist.price}.`;
  }
  if (side === 'buy') {
    return `${odds} keeps both it and your runes.`;
  }
  return `${odds} takes it unpaid${twist.takes ? `, and up to ${twist.takes} runes too` : ''}.`;
}

function groundInWords(state: State, cell: Point): string {
  const map = currentMap(state);
  const gate = gateAt(map, cell);
  const spawner = map.spawners.find((candidate) => sameCell(candidate, cell));
  const { name, about } = GROUND_LOOKS[groundAt(map, cell)];
  if (gate) {
    return `${capitalised(gateInWords(gate))}.`;
  }
  if (spawner) {
    const { name: enemy, spawnPercent } = ENEMIES[spawner.spawns];
    return `${capitalised(name)}: a ${enemy} comes out on ${inWeather(state, spawnPercent)}% of turns.`;
  }
  return `${capitalised(name)}. ${about ?? ''}`.trim();
}

export function cellInWords(state: State, cell: Point): string {
  const enemy = enemyAt(state, cell);
  const pile = pileAt(state, cell);
  const [first] = kindsIn(pile);
  return [
    sameCell(cell, state.player) && 'You.',
    enemy && enemyInWords(state, enemy),
    isTravellerAt(state, cell) && 'The traveller, who buys and sells, not always fairly.',
    first && `${capitalised(pileInWords(pile))}.`,
    first && kindsIn(pile).length === 1 && itemInWords(state, first),
    groundInWords(state, cell),
  ]
    .filter(Boolean)
    .join(' ');
}
