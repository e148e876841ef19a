import type { Inspection } from '@runelog/core';
import type { Spot } from '../display.ts';
import type { Session } from '../session.ts';

/** What the mouse rests on in a game. */
export class Pointer {
  seen: Inspection | undefined;
  #spot: Spot | undefined;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  moveTo(spot: Spot): void {
    this.#spot = spot;
    this.lookAgain();
    if (this.seen?.selection !== undefined) {
      this.#session.selection = this.seen.selection;
    }
  }

  /** A remark stays in its place until the mouse moves. */
  forget(remark?: string): void {
    this.#spot = undefined;
    this.seen = remark ? { text: remark } : undefined;
  }

  /** For a world that has changed under a mouse at rest. */
  lookAgain(): void {
    const { controls, state, selection, isOver } = this.#session;
    const spot = isOver ? undefined : this.#spot;
    if (spot?.kind === 'cell') {
      this.seen = controls.point?.(state, { x: spot.x, y: spot.y }, selection);
    } else if (spot?.kind === 'panel') {
      const { action = '', detail = '' } = spot.row;
      this.seen = { text: detail, intent: controls.actions[action]?.intent(state, selection) };
    } else if (this.#spot) {
      this.seen = undefined;
    }
  }
}
