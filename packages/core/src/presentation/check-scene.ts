import type { Row, Scene } from './scene.ts';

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
  for (const [y, row] of board.tiles.entries()) {
    const x = row.findIndex((tile) => !isTile(tile));
    if (x >= 0) {
      return `board.tiles.${y}.${x}`;
    }
  }
  const sprite = board.sprites.findIndex(
    (each) => !isTile(each) || !Number.isFinite(each.x + each.y),
  );
  if (sprite >= 0) {
    return `board.sprites.${sprite}`;
  }
  return Number.isFinite(board.focus?.x + board.focus?.y) ? undefined : 'board.focus';
}

/** Returns the scene, or throws with the part of it that no front end could draw. */
export function checkScene(scene: Scene): Scene {
  const part = unfitPart(scene);
  if (part) {
    throw new Error(`${part} cannot be drawn`);
  }
  return scene;
}
