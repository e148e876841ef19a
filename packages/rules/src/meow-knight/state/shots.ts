// What flies straight, and what bursts.
import * as v from 'valibot';
import { count, positive } from '../../shared/numbers.ts';
import { body, box } from './body.ts';

/** A wave runs along the ground. */
const SHOT_KINDS = ['bullet', 'rocket', 'fireball', 'wave'] as const;

/** The knight's hurt foes and break things. The tower's hurt the knight. */
const side = v.picklist(['knight', 'tower']);

export const shotSchema = v.strictObject({
  id: positive,
  kind: v.picklist(SHOT_KINDS),
  side,
  ...body,
  damage: positive,
  /** What fired it, as the cause of any harm. */
  cause: v.string(),
  /** It hangs where it is, harmless, until this tick. */
  fliesAt: count,
});

/** The flash of an explosion, whose harm was done as it appeared. */
export const blastSchema = v.strictObject({ id: positive, ...box, since: count, until: count });

export type Shot = v.InferOutput<typeof shotSchema>;
export type ShotKind = Shot['kind'];
export type Side = Shot['side'];
export type Blast = v.InferOutput<typeof blastSchema>;
