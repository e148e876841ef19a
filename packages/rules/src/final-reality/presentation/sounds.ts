import type { Music, Sound } from '@runelog/core';
import type { WeaponType } from '../content/weapons.ts';
import type { Cause, EventOf } from '../events.ts';
import { wielded } from '../mechanics/equipment.ts';
import { enemiesOf, fighterById, isHero } from '../queries.ts';
import type { State } from '../state.ts';

const WEAPON_SOUNDS: Readonly<Record<WeaponType, Sound>> = {
  knife: 'whoosh',
  sword: 'clang',
  axe: 'hit',
  bow: 'shot',
  staff: 'thud',
};

export const CAUSE_SOUNDS: Readonly<Record<Cause, Sound>> = {
  attack: 'hit',
  thunder: 'zap',
  fire: 'flame',
  burn: 'flame',
  poison: 'squelch',
  paralysis: 'frost',
  cure: 'chime',
};

export function soundOfBlow({ target, by, cause }: EventOf<'damaged'>, state: State): Sound {
  if (isHero(fighterById(state, target))) {
    return 'hurt';
  }
  const attacker = by && cause === 'attack' ? fighterById(state, by) : undefined;
  const type = attacker && isHero(attacker) ? wielded(attacker).type : undefined;
  return type ? WEAPON_SOUNDS[type] : CAUSE_SOUNDS[cause];
}

export function music(state: State): Music {
  const { phase, battles, battlesWon } = state;
  if (phase !== 'fighting') {
    return 'calm';
  }
  const isFinale = battles > 1 && battlesWon === battles - 1;
  return isFinale || enemiesOf(state).some(({ kind }) => kind === 'dragon') ? 'boss' : 'battle';
}
