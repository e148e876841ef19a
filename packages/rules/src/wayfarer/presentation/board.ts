import type { Board, Colour, Point, Sprite, Tile, TileField } from '@runelog/core';
import { cellIndex } from '../../shared/grid.ts';
import { STATUSES } from '../content/statuses.ts';
import {
  enemiesOf,
  isRemembered,
  lootFinder,
  statusesOf,
  terrainAt,
  visibleCells,
  visibleEnemies,
} from '../queries.ts';
import type { Fighter, State } from '../state.ts';
import { atmosphereOf } from './atmosphere.ts';
import {
  enemyIcon,
  FALLEN_ICON,
  lootIcon,
  lyingOn,
  playerIcon,
  THREAT_ICON,
  terrainTile,
  UNSEEN,
} from './looks.ts';

function tilesOf(state: State, threatened: ReadonlySet<number>): TileField {
  const visible = visibleCells(state);
  const lootAt = lootFinder(state);
  const tileAt = (cell: Point): Tile => {
    const isLit = visible.has(cellIndex(cell));
    if (!isLit && !isRemembered(state, cell)) {
      return UNSEEN;
    }
    if (isLit && threatened.has(cellIndex(cell))) {
      return THREAT_ICON;
    }
    const ground = terrainTile(state.world.theme, terrainAt(state, cell), cell, isLit);
    const loot = lootAt(cell);
    if (!loot) {
      return ground;
    }
    // Out of sight it keeps its colour, as the ground around it does not.
    return isLit ? lyingOn(ground)(lootIcon(loot)) : lootIcon(loot);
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
    // With an id for each world, the player does not glide from one to the next.
    id: `${fighter.id} ${state.world.depth}`,
    x: fighter.x,
    y: fighter.y,
    background: backdropOf(state, fighter, threatened),
  });
  return {
    tiles: tilesOf(state, threatened),
    sprites: [
      ...visibleEnemies(state).map((enemy) => sprite(enemy, enemyIcon(enemy.kind))),
      sprite(player, state.outcome === 'lost' ? FALLEN_ICON : playerIcon(state.kit)),
    ],
    focus: { x: player.x, y: player.y },
    isSquare: true,
    ...atmosphereOf(state),
  };
}
