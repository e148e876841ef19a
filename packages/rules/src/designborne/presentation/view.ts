import type { Board, Panel, Row, Scene, Sprite } from '@runelog/core';
import { gauge } from '../../shared/gauge.ts';
import { distance, nearestFirst, shortBearing } from '../../shared/grid.ts';
import { enemyRow, isBadlyHurt } from '../../shared/presentation/nearby.ts';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { MAPS } from '../content/maps.ts';
import { weaponName } from '../content/names.ts';
import { wielded } from '../mechanics/combat.ts';
import { weatherTurnsLeft } from '../mechanics/weather.ts';
import { carried, currentMap, enemiesOn, gateAt, kindsIn, pilesOnMap } from '../queries.ts';
import { BOSS_ID, type Enemy, PLAYER_ID, type State } from '../state.ts';
import { atmosphereOf, musicOf } from './atmosphere.ts';
import { ending } from './ending.ts';
import { tilesOf } from './ground.ts';
import {
  enemyIcon,
  FALLEN_ICON,
  itemIcon,
  PLAYER_ICON,
  TRAVELLER_ICON,
  WEATHER_LOOKS,
} from './looks.ts';
import { bestWeapon } from './tactics.ts';

const NEARBY_CELLS = 7;

function boardOf(state: State): Board {
  const { player, traveller } = state;
  const sprites: Sprite[] = pilesOnMap(state).flatMap(({ x, y, pile }) => {
    const [top] = kindsIn(pile);
    // A gate is never hidden under what lies on it.
    return top && !gateAt(currentMap(state), { x, y }) ? [{ x, y, ...itemIcon(top) }] : [];
  });
  if (traveller.map === player.map) {
    sprites.push({ x: traveller.x, y: traveller.y, ...TRAVELLER_ICON });
  }
  for (const { id, x, y, kind } of enemiesOn(state)) {
    sprites.push({ id: `${id}`, x, y, ...enemyIcon(kind) });
  }
  const focus = { x: player.x, y: player.y };
  const icon = state.outcome === 'lost' ? FALLEN_ICON : PLAYER_ICON;
  // With an id for each map, the player does not glide from one gate to the other.
  sprites.push({ id: `${PLAYER_ID} ${player.map}`, ...focus, ...icon });
  return { tiles: tilesOf(state), sprites, focus, isSquare: true, ...atmosphereOf(state) };
}

function statusPanel(state: State): Panel {
  const { hp, maxHp, stamina, maxStamina, runes, map } = state.player;
  const unbanked = carried(state, 'runes');
  const weather = WEATHER_LOOKS[state.weather];
  const turnsLeft = state.weather === 'calm' ? '' : ` ${weatherTurnsLeft(state)}`;
  return {
    title: MAPS[map].name,
    rows: [
      gauge('HP', hp, maxHp, isBadlyHurt(state.player) ? 'red' : 'green'),
      gauge('Stamina', stamina, maxStamina, 'blue'),
      { label: 'Runes', value: unbanked ? `${runes} +${unbanked}` : `${runes}`, colour: 'yellow' },
      { label: 'Turn', value: `${state.turn}` },
      {
        label: 'Weather',
        value: weather.name + turnsLeft,
        colour: MAPS[map].isForest ? weather.colour : 'grey',
      },
    ],
  };
}

function packPanel(state: State): Panel {
  const weapon = bestWeapon(state);
  const { focus } = state.player;
  const icon = weapon === 'hands' ? undefined : itemIcon(weapon);
  const rows: Row[] = [
    { icon, label: weaponName(weapon), value: `${wielded(state, weapon).damage}` },
  ];
  if (focus) {
    rows.push({
      label: `Focus +${focus.bonusPercent}%`,
      value: `${focus.turnsLeft} left`,
      colour: 'cyan',
    });
  }
  for (const item of ['vial', 'flask', 'bloodberry', 'key'] as const) {
    if (carried(state, item) > 0) {
      const label = item === 'flask' ? 'Flask' : ITEMS[item].name;
      rows.push({ icon: itemIcon(item), label, value: `${carried(state, item)}` });
    }
  }
  return { rows };
}

/** The boss, if it is on this map, and then whoever is near, nearest first. */
export function nearbyEnemies(state: State): Enemy[] {
  const enemies = nearestFirst(state.player, enemiesOn(state));
  return [
    ...enemies.filter(({ id }) => id === BOSS_ID),
    ...enemies.filter(
      (enemy) => enemy.id !== BOSS_ID && distance(enemy, state.player) <= NEARBY_CELLS,
    ),
  ];
}

function nearbyRow({ player }: State, enemy: Enemy): Row {
  const { name, isProperName } = ENEMIES[enemy.kind];
  return enemyRow(player, enemy, {
    icon: enemyIcon(enemy.kind),
    label: `${name.split(' ').at(-1)}${enemy.following ? '!' : ''}`,
    note: isProperName ? '' : shortBearing(player, enemy),
  });
}

export function view(state: State): Scene {
  const enemies = nearbyEnemies(state).map((enemy) => nearbyRow(state, enemy));
  const panels = [statusPanel(state), packPanel(state)];
  return {
    board: boardOf(state),
    panels: enemies.length > 0 ? [...panels, { title: 'Nearby', rows: enemies }] : panels,
    ending: ending(state),
    music: musicOf(state),
  };
}
