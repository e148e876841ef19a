import { capitalised, type Panel, type PanelRow, type Tile } from '@runelog/core';
import { gauge } from '../../shared/gauge.ts';
import { distance, shortBearing } from '../../shared/grid.ts';
import { enemyRow, isBadlyHurt } from '../../shared/presentation/nearby.ts';
import type { Landmark } from '../../shared/presentation/travel.ts';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { KITS } from '../content/player.ts';
import { STATUSES } from '../content/statuses.ts';
import { THEMES } from '../content/worlds.ts';
import { cooldownLeft, isHunted, rankOf, statusesOf, visibleEnemies } from '../queries.ts';
import type { ActiveKind } from '../state/kinds.ts';
import type { Enemy, State } from '../state.ts';
import { chartOf } from './chart.ts';
import { numbersInWords, ownedName } from './item-words.ts';
import { templeLandmark, townLandmark } from './landmarks.ts';
import {
  LOADOUT_INDICES,
  loadoutAction,
  loadoutInWords,
  loadoutName,
  slotAction,
  slotsOf,
} from './loadouts.ts';
import { enemyIcon, itemIcon, PLAYER_ICON, THREAT_ICON } from './looks.ts';
import { enemyInWords, threatInWords } from './wording.ts';

const LONGEST_NAME = 10;
const MINIMAP = { width: 19, height: 5 };

/** Always one row, so that those under it stay put. */
function conditionRow(state: State): PanelRow {
  const threat = threatInWords(state, state.player);
  const statuses = statusesOf(state, state.player).map((status) => STATUSES[status]);
  if (threat) {
    const isSlowed = statusesOf(state, state.player).includes('slowed');
    const label = isSlowed ? 'Move! (slowed)' : 'Step aside!';
    const detail = isSlowed ? `${threat} ${STATUSES.slowed.text}` : threat;
    return { icon: THREAT_ICON, label, colour: 'red', detail };
  }
  if (statuses.length === 0) {
    return { label: isHunted(state) ? 'Hunted' : '', colour: 'orange' };
  }
  const letters = statuses.length > 2 ? 4 : undefined;
  return {
    label: statuses.map(({ name }) => name.slice(0, letters)).join(' '),
    colour: statuses[0]?.colour,
    detail: statuses.map(({ name, text }) => `${name}: ${text}`).join(' '),
  };
}

function loadoutRow({ player }: State, index: number): PanelRow {
  const isCurrent = index === player.current;
  return {
    icon: { glyph: isCurrent ? '>' : ' ', colour: 'white' },
    label: `${index + 1}: ${loadoutName(player, index)}`,
    colour: isCurrent ? 'white' : 'grey',
    bar: isCurrent ? { value: 1, max: 1, colour: 'shadow' } : undefined,
    action: loadoutAction(index),
    detail: loadoutInWords(player, index),
  };
}

function slotRow(state: State, item: ActiveKind, slot: number): PanelRow {
  const { player } = state;
  const turns = cooldownLeft(state, player, item);
  const name = ownedName(player, item);
  return {
    icon: itemIcon(item),
    label: name,
    value: turns > 0 ? `${turns}` : undefined,
    colour: turns > 0 ? 'shadow' : ITEMS[item].colour,
    action: slotAction(slot),
    detail: `${name}. ${ITEMS[item].text} ${numbersInWords(item, rankOf(player, item))}`,
  };
}

function characterPanel(state: State): Panel {
  const { player } = state;
  const { hp, maxHp, gold, wounds } = player;
  const purse: PanelRow = {
    label: `Gold ${gold}`,
    value: wounds > 0 ? `Wounds ${wounds}` : undefined,
    colour: 'yellow',
    detail: 'Wounds are HP that only the healer or a shrine gives back.',
  };
  return {
    title: KITS[state.kit].name,
    isNamed: true,
    rows: [
      gauge('HP', hp, maxHp, isBadlyHurt(player) ? 'red' : 'green'),
      purse,
      conditionRow(state),
      ...LOADOUT_INDICES.map((index) => loadoutRow(state, index)),
      ...slotsOf(player).map((item, slot) => slotRow(state, item, slot)),
    ],
  };
}

function nearbyRow(state: State, enemy: Enemy): PanelRow {
  const marks = statusesOf(state, enemy).map((status) => STATUSES[status].glyph);
  const { name } = ENEMIES[enemy.kind];
  const mood = enemy.hunting ? '' : 'z';
  const row = enemyRow(state.player, enemy, {
    icon: enemyIcon(enemy.kind),
    label: name.length <= LONGEST_NAME ? name : capitalised(name.split(' ').at(-1) ?? ''),
    note: [mood, ...marks, enemy.threat ? THREAT_ICON.glyph : ''].join(''),
  });
  return { ...row, detail: enemyInWords(state, enemy) };
}

export function placeRow({ player }: State, place: Landmark): PanelRow {
  const value = distance(player, place) > 1 ? shortBearing(player, place) : 'here';
  return { icon: place.icon, label: place.name, value };
}

export function worldTitle({ world }: State): string {
  return `${world.name} ${world.depth}/${THEMES.length}`;
}

function worldPanel(state: State): Panel {
  const [town, temple] = [townLandmark(state), templeLandmark(state)];
  // No terrain is drawn in red.
  const icon: Tile = { ...PLAYER_ICON, colour: 'red' };
  const you = { x: state.player.x, y: state.player.y, icon, name: 'You' };
  return {
    title: worldTitle(state),
    art: chartOf(state, MINIMAP, [town, temple, you]),
    rows: [
      { ...placeRow(state, town), label: 'Town', action: 'town', detail: `Go to ${town.name}.` },
      { ...placeRow(state, temple), action: 'temple', detail: 'Go to the temple.' },
    ],
  };
}

export function panelsOf(state: State): Panel[] {
  const enemies = visibleEnemies(state).map((enemy) => nearbyRow(state, enemy));
  const nearby = enemies.length > 0 ? [{ title: 'In sight', rows: enemies }] : [];
  return [characterPanel(state), ...nearby, worldPanel(state)];
}
