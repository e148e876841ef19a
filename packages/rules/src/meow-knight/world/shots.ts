// What flies straight, and what bursts: their part of the state, their events, and what they change.
import * as v from 'valibot';
import type { Evolutions, Of } from '../../shared/events.ts';
import { removeById } from '../../shared/lookup.ts';
import { count, positive } from '../../shared/numbers.ts';
import type { State } from '../state.ts';
import { body, box } from './body.ts';

/** A wave runs along the ground. */
export const SHOT_KINDS = ['bullet', 'rocket', 'fireball', 'wave'] as const;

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

export type ShotEvent =
  | Of<'ticked'>
  | Of<'shotFired', Shot>
  | Of<'shotEnded', { id: number; on: 'terrain' | 'target' | 'nothing' }>
  | Of<'exploded', Omit<Blast, 'since'> & { cause: string }>
  | Of<'blastFaded', { id: number }>;

export const SHOT_EVOLUTIONS: Evolutions<State, ShotEvent> = {
  /** Shots fly as time passes, so that a screenful of them adds nothing to the log. */
  ticked(state) {
    state.tick += 1;
    for (const shot of state.shots) {
      if (state.tick > shot.fliesAt) {
        shot.x += shot.vx;
        shot.y += shot.vy;
      }
    }
  },
  shotFired(state, { type, ...shot }) {
    state.shots.push(shot);
    state.nextId = shot.id + 1;
  },
  shotEnded: (state, { id }) => removeById(state.shots, id),
  exploded(state, { type, cause, ...blast }) {
    state.blasts.push({ ...blast, since: state.tick });
    state.nextId = blast.id + 1;
  },
  blastFaded: (state, { id }) => removeById(state.blasts, id),
};
