import type { Row, Scene } from './scene.ts';
import { regionAround, tilesIn } from './tiles.ts';

/** How much of a field of tiles is checked, around its focus. */
const SAMPLE = { width: 19, height: 19 };

const isTile = (tile: { glyph?: unknown } | undefined): boolean => typeof tile?.glyph === 'string';

const isRow = (row: Row | undefined): boolean =>
  typeof row?.label === 'string' && typeof (row.value ?? '') === 'string';

function unfitPart({ board, panels }: Scene): string | undefined {
  if (!Array.isArray(panels)) {
    return 'panels';
  }
  const panel = panels.findIndex(({ rows }) => !rows?.every(isRow));
  if (panel >= 0 || !board) {
    return panel >= 0 ? `panels.${panel}.rows` : undefined;
  }
  if (!Number.isFinite(board.focus?.x + board.focus?.y)) {
    return 'board.focus';
  }
  const rows = 'width' in board.tiles ? tilesIn(board, regionAround(board, SAMPLE)) : board.tiles;
  for (const [y, row] of rows.entries()) {
    const x = row.findIndex((tile) => !isTile(tile));
    if (x >= 0) {
      return 'width' in board.tiles ? 'board.tiles' : `board.tiles.${y}.${x}`;
    }
  }
  const sprite = board.sprites.findIndex(
    (each) => !isTile(each) || !Number.isFinite(each.x + each.y),
  );
  return sprite >= 0 ? `board.sprites.${sprite}` : undefined;
}

/** Returns the scene, or throws with the part of it that no front end could draw. */
export function checkScene(scene: Scene): Scene {
  const part = unfitPart(scene);
  if (part) {
    throw new Error(`${part} cannot be drawn`);
  }
  return scene;
}
