// What a blow does to a foe.
import { byId } from '../../../shared/lookup.ts';
import { ABILITIES } from '../../content/abilities.ts';
import { DYING_TICKS, FOES, GUARD, RECOILS } from '../../content/foes.ts';
import { KNIGHT } from '../../content/knight.ts';
import type { Step } from '../../events.ts';
import type { Foe } from '../../state/foes.ts';
import { facingTowards, times } from '../../state/space.ts';
import type { Blow } from '../harm.ts';
import { begin, confront } from './behaviour.ts';
import { setOff } from './leaping.ts';
import { isHidden } from './threats.ts';

/** The knight's double is as safe in a roll as the knight is. */
export function canBeStruck(foe: Foe): boolean {
  return foe.hp > 0 && !isHidden(foe) && !(foe.move === 'roll' && FOES[foe.kind].guards);
}

function isShielded({ move }: Foe): boolean {
  return move === 'shield';
}

export function slay(step: Step, { id, hp, kind }: Foe, cause: string): void {
  const { isBoss } = FOES[kind];
  step.emit({ type: 'foeHurt', id, amount: hp, cause });
  step.emit({
    type: 'foeDied',
    id,
    until: step.state.tick + DYING_TICKS[isBoss ? 'boss' : 'enemy'],
  });
  for (const minion of isBoss ? step.state.foes.filter((foe) => foe.hp > 0) : []) {
    slay(step, minion, 'rout');
  }
}

/** It is on its guard only between attacks. Returns whether it rolled clear. */
function guard(step: Step, foe: Foe, { cause }: Blow): boolean {
  if (!FOES[foe.kind].guards || (foe.move !== 'idle' && foe.move !== 'walk')) {
    return false;
  }
  if (cause === 'sword' && step.chance('parry', foe.subject, GUARD.parryPercent)) {
    confront(step, foe, 'shield', GUARD.parryTicks);
  } else if (cause in ABILITIES && step.chance('dodge', foe.subject, GUARD.dodgePercent)) {
    const vx = times(KNIGHT.roll.speed, facingTowards(step.state.knight, foe));
    confront(step, foe, 'roll', GUARD.rollTicks);
    setOff(step, foe, { vx, vy: 0 });
    return true;
  }
  return false;
}

function wound(step: Step, foe: Foe, { damage, cause, from }: Blow): void {
  const { whenHit } = FOES[foe.kind];
  step.emit({ type: 'foeHurt', id: foe.id, amount: damage, cause });
  if (whenHit) {
    begin(step, foe, whenHit, RECOILS[whenHit].ticks, { facing: facingTowards(foe, from) });
  }
}

export function strikeFoe(step: Step, id: number, blow: Blow): void {
  if (guard(step, byId(step.state.foes, id), blow)) {
    return;
  }
  const foe = byId(step.state.foes, id);
  if (isShielded(foe)) {
    step.emit({ type: 'blowBlocked', id });
  } else if (blow.damage >= foe.hp) {
    slay(step, foe, blow.cause);
  } else {
    wound(step, foe, blow);
  }
}
