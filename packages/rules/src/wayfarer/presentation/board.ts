import type { Board, Colour, Point, Sprite, Tile, TileField } from '@runelog/core';
import { cellIndex } from '../../shared/grid.ts';
import { STATUSES } from '../content/statuses.ts';
import {
  enemiesOf,
  isRemembered,
  lootAt,
  statusesOf,
  terrainAt,
  visibleCells,
  visibleEnemies,
} from '../queries.ts';
import type { Fighter, State } from '../state.ts';
import { enemyIcon, lootIcon, PLAYER_ICON, THREAT_ICON, terrainTile, UNSEEN } from './looks.ts';

function tilesOf(state: State, threatened: ReadonlySet<number>): TileField {
  const visible = visibleCells(state);
  const tileAt = (cell: Point): Tile => {
    const isLit = visible.has(cellIndex(cell));
    if (!isLit && !isRemembered(state, cell)) {
      return UNSEEN;
    }
    if (isLit && threatened.has(cellIndex(cell))) {
      return THREAT_ICON;
    }
    const loot = lootAt(state, cell);
    return loot ? lootIcon(loot) : terrainTile(terrainAt(state, cell), cell, isLit);
  };
  return { width: state.world.width, height: state.world.height, at: (x, y) => tileAt({ x, y }) };
}

/** Fighters stand on black, to show against the land. A threat or a status tints it. */
function backdropOf(state: State, fighter: Fighter, threatened: ReadonlySet<number>): Colour {
  const [status] = statusesOf(state, fighter);
  if (threatened.has(cellIndex(fighter))) {
    return 'red';
  }
  return status ? STATUSES[status].colour : 'black';
}

export function boardOf(state: State): Board {
  const { player } = state;
  const cells = enemiesOf(state).flatMap(({ threat }) => threat?.cells ?? []);
  const threatened = new Set(cells.map(cellIndex));
  const sprite = (fighter: Fighter, icon: Tile): Sprite => ({
    ...icon,
    x: fighter.x,
    y: fighter.y,
    background: backdropOf(state, fighter, threatened),
  });
  const colour = state.outcome === 'lost' ? 'red' : PLAYER_ICON.colour;
  return {
    tiles: tilesOf(state, threatened),
    sprites: [
      ...visibleEnemies(state).map((enemy) => sprite(enemy, enemyIcon(enemy.kind))),
      sprite(player, { ...PLAYER_ICON, colour }),
    ],
    focus: { x: player.x, y: player.y },
  };
}
