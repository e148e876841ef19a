import type { Evolutions } from '../../shared/events.ts';
import { removeById } from '../../shared/lookup.ts';
import type { ShotEvent } from '../events.ts';
import type { State } from '../state.ts';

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
