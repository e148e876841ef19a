import type { Foe, FoeKind, Move } from '../../state/foes.ts';

/** A foe can be touched in safety except in these moves, so a resting boss can be closed on. */
const HURTFUL_MOVES: Readonly<Record<FoeKind, readonly Move[]>> = {
  'blue-slime': ['walk', 'idle'],
  'orange-slime': ['erupt'],
  'green-frog': [],
  'blue-frog': ['leap'],
  'one-eye-bat': ['fly'],
  'slime-knight': ['walk', 'dash', 'leap', 'erupt'],
  'frog-wizard': [],
  'bad-bat': ['bounce', 'dash'],
  'bat-double': ['bounce'],
  'meow-knight': ['dash'],
};

export function hurtsByTouch({ kind, move, ability }: Foe): boolean {
  return HURTFUL_MOVES[kind].includes(move) || (move === 'roll' && ability === 'thorns');
}

/** Underground, or faded out. */
export function isHidden({ move }: Foe): boolean {
  return move === 'tunnel' || move === 'rise' || move === 'fade';
}
