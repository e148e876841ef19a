// A foe is always making one move. Its behaviour says what each move does, and which comes next.
import { byId } from '../../../shared/lookup.ts';
import type { ByTemper } from '../../content/boss-moves.ts';
import type { Step } from '../../events.ts';
import type { Foe, Move, MoveDetails } from '../../state/foes.ts';
import { type Box, type Facing, facingTowards, middleX, middleY } from '../../state/space.ts';

export type Action = (step: Step, foe: Foe) => void;

export interface MoveRule {
  /** Each tick of the move. Without this the foe keeps still, or falls. */
  readonly during?: Action;
  /** When its time is up. Without this the foe chooses. */
  readonly after?: Action;
}

export type MoveRules = Partial<Record<Move, MoveRule>>;

export interface Behaviour {
  readonly choose: Action;
  readonly moves: MoveRules;
}

export type Details = MoveDetails & { readonly facing?: Facing };

export function begin(step: Step, foe: Foe, move: Move, ticks: number, details?: Details): void {
  const until = step.state.tick + ticks;
  step.emit({ type: 'foeBegan', id: foe.id, move, until, facing: foe.facing, ...details });
}

/** Begins a move by turning to the knight. */
export function confront(step: Step, foe: Foe, move: Move, ticks: number, details?: Details): void {
  const facing = facingTowards(latest(step, foe), step.state.knight);
  begin(step, foe, move, ticks, { facing, ...details });
}

/** A move of no length, so that the foe chooses again at every tick and logs nothing. */
export function wait(step: Step, foe: Foe, move: Move): void {
  if (foe.move !== move) {
    begin(step, foe, move, 0);
  }
}

/** What a warning hands on to the attack that follows it. */
export function warnedOf({ target, ability }: Foe): MoveDetails {
  return { ...(target && { target }), ...(ability && { ability }) };
}

/** The foe as the latest event left it. */
export function latest(step: Step, { id }: Foe): Foe {
  return byId(step.state.foes, id);
}

export function isFierce({ hp, maxHp }: Foe): boolean {
  return 2 * hp <= maxHp;
}

export function byTemper(foe: Foe, { calm, fierce }: ByTemper): number {
  return isFierce(foe) ? fierce : calm;
}

export function wasHurtInMove({ hurtAt = -1, since }: Foe): boolean {
  return hurtAt >= since;
}

export function isAlone(step: Step, { id }: Foe): boolean {
  return step.state.foes.every((other) => other.id === id || other.hp === 0);
}

export function senses(
  foe: Foe,
  knight: Box,
  range: { across: number; upOrDown: number },
): boolean {
  return (
    Math.abs(middleX(knight) - middleX(foe)) <= range.across &&
    Math.abs(middleY(knight) - middleY(foe)) <= range.upOrDown
  );
}
