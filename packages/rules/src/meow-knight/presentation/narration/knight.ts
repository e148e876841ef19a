import { capitalised, listed, type Sound } from '@runelog/core';
import { bad, good, type Narrators, quiet } from '../../../shared/narration.ts';
import type { KnightEvent } from '../../events.ts';
import type { ActiveAbilityId } from '../../state/knight.ts';
import type { State } from '../../state.ts';
import { causeInWords, placeInWords, sideInWords } from '../wording.ts';
import { heardFrom } from './heard-from.ts';

const CASTING_SOUNDS: Readonly<Record<ActiveAbilityId, Sound>> = {
  fireball: 'flame',
  dash: 'zap',
  quake: 'crumble',
  ward: 'frost',
  mend: 'chime',
};

export const KNIGHT_NARRATORS: Narrators<State, KnightEvent> = {
  buttonsChanged: ({ held }) => quiet(`You hold ${listed(held) || 'no button'}.`),
  knightMoved: ({ x, y }, { knight }) => quiet(`You move to ${placeInWords({ ...knight, x, y })}.`),
  knightTurned: ({ facing }) => quiet(`You turn ${sideInWords(facing)}.`),
  jumped: ({ from }, { knight }) =>
    heardFrom(knight, 'jump', quiet(from === 'air' ? 'You jump again in mid-air.' : 'You jump.')),
  steppedOff: () => quiet('You step off the edge.'),
  landed: (_, { knight }) => heardFrom(knight, 'thud', quiet('You land.')),
  slashed: (_, { knight }) => heardFrom(knight, 'whoosh', quiet('You slash.')),
  rolled: (_, { knight }) => heardFrom(knight, 'whoosh', quiet('You roll.')),
  dashed: () => quiet('You dash.'),
  blowLanded: () => quiet('Your blow lands.'),
  cast: ({ ability, cost }, { knight }) =>
    heardFrom(
      knight,
      CASTING_SOUNDS[ability],
      quiet(`You use ${capitalised(ability)} for ${cost} MP.`),
    ),
  warded: () => quiet('A ward closes around you.'),
  mpRestored: ({ amount, cause }) => (cause === 'time' ? quiet : good)(`You regain ${amount} MP.`),
  healed: ({ amount, cause }) => (cause === 'leech' ? quiet : good)(`You heal ${amount} HP.`),
  knightHurt: ({ amount, cause }, { knight }) =>
    heardFrom(knight, 'hurt', bad(`${causeInWords(cause)} hurts you for ${amount}.`)),
  knightFell: (_, { knight }) => heardFrom(knight, 'death', bad('You fall.')),
};
