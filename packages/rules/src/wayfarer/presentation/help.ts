import type { Controls } from '@runelog/core';
import { ENEMIES } from '../content/enemies.ts';
import { COMBOS, STATUSES } from '../content/statuses.ts';
import { TERRAINS } from '../content/terrain.ts';
import { ENEMY_KINDS } from '../state/kinds.ts';
import {
  enemyIcon,
  GOLD_ICON,
  itemIcon,
  PLAYER_ICON,
  SHRINE_ICON,
  THREAT_ICON,
  terrainIcon,
} from './looks.ts';

const COMBINATIONS = COMBOS.map(({ name, element, on, damagePercent, inflicts }) => {
  const means = element === 'physical' ? 'a weapon' : element;
  const after = inflicts ? `, and leaves it ${inflicts.status}` : '';
  return `${name}: ${means} does ${damagePercent}% to what is ${on}${after}.`;
});

export const GUIDE = [
  'Win the temple in each of three worlds. Grow strong first: enemies drop what they carry, lairs hold hoards, shrines add HP, and the town has a shop and a healer. No enemy enters the town.',
  'Only the loadout in use counts, and most passive items help one way of fighting and spoil another. Switching takes a turn. So does changing a loadout, but only while you are hunted.',
  'Walk into an enemy to strike it. Blows never miss, and aiming shows what one will do. An enemy that has not noticed you takes half as much again. Heavy attacks are announced: step off the marked cells (X).',
  `Items combine. ${COMBINATIONS.join(' ')}`,
  'HP comes back while nothing hunts you, but a part of each blow stays as a wound. A second item of a kind improves the first. From white through green and blue to orange, items are common, uncommon, rare and legendary.',
];

export function legend(): Controls['legend'] {
  return [
    { icon: PLAYER_ICON, label: 'You' },
    { icon: THREAT_ICON, label: 'About to be struck' },
    { icon: GOLD_ICON, label: 'Gold' },
    { icon: SHRINE_ICON, label: 'Shrine' },
    { icon: itemIcon('sword'), label: 'Weapon' },
    { icon: itemIcon('bow'), label: 'Bow or sling' },
    { icon: itemIcon('firewand'), label: 'Wand' },
    { icon: itemIcon('oil'), label: 'Flask' },
    { icon: itemIcon('net'), label: 'Tool' },
    { icon: itemIcon('leather'), label: 'Armour' },
    { icon: itemIcon('fang'), label: 'Charm' },
    { icon: itemIcon('emberring'), label: 'Ring' },
    { icon: itemIcon('meteor'), label: 'Orb or stone' },
    { icon: { glyph: 'z', colour: 'text' }, label: 'In the list: unaware' },
    ...Object.values(STATUSES).map(({ name, glyph, colour }) => ({
      icon: { glyph, colour },
      label: `In the list: ${name.toLowerCase()}`,
    })),
    ...ENEMY_KINDS.map((kind) => ({ icon: enemyIcon(kind), label: ENEMIES[kind].name })),
    ...Object.values(TERRAINS).map((terrain) => ({
      icon: terrainIcon(terrain),
      label: terrain.name,
    })),
  ];
}
