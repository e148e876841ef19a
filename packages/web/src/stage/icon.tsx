import type { Art, Tile } from '@runelog/core';
import type { JSX } from 'preact';
import { css } from '../look.ts';

export function Icon({ tile }: { tile: Tile }): JSX.Element {
  return <span style={{ color: css(tile.colour) }}>{tile.glyph}</span>;
}

export function ArtView({ art }: { art: Art }): JSX.Element {
  return <pre>{art.ascii.join('\n')}</pre>;
}
