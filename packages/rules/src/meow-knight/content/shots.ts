import type { ShotKind } from '../state/shots.ts';
import { PIXEL } from '../state/space.ts';

interface ShotRow {
  readonly width: number;
  readonly height: number;
  /** It explodes as it ends, this far on every side. */
  readonly blastRadius?: number;
}

export const SHOTS: Readonly<Record<ShotKind, ShotRow>> = {
  bullet: { width: PIXEL, height: PIXEL },
  rocket: { width: 3 * PIXEL, height: PIXEL, blastRadius: 4 * PIXEL },
  fireball: { width: 2 * PIXEL, height: 2 * PIXEL },
  wave: { width: 2 * PIXEL, height: 2 * PIXEL },
};

export const BLAST_TICKS = 8;
