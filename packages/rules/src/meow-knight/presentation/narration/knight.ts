import { capitalised, listed, type Sound } from '@runelog/core';
import { bad, good, type Narrators, quiet } from '../../../shared/narration.ts';
import type { State } from '../../state.ts';
import type { ActiveAbilityId, KnightEvent } from '../../world/knight.ts';
import { causeInWords, placeInWords, sideInWords } from '../wording.ts';
import { heard } from './heard.ts';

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
    heard(quiet(from === 'air' ? 'You jump again in mid-air.' : 'You jump.'), 'jump', knight),
  steppedOff: () => quiet('You step off the edge.'),
  landed: (_, { knight }) => heard(quiet('You land.'), 'thud', knight),
  slashed: (_, { knight }) => heard(quiet('You slash.'), 'whoosh', knight),
  rolled: (_, { knight }) => heard(quiet('You roll.'), 'whoosh', knight),
  dashed: () => quiet('You dash.'),
  blowLanded: () => quiet('Your blow lands.'),
  cast: ({ ability, cost }, { knight }) =>
    heard(
      quiet(`You use ${capitalised(ability)} for ${cost} MP.`),
      CASTING_SOUNDS[ability],
      knight,
    ),
  warded: () => quiet('A ward closes around you.'),
  mpRestored: ({ amount, cause }) => (cause === 'time' ? quiet : good)(`You regain ${amount} MP.`),
  healed: ({ amount, cause }) => (cause === 'leech' ? quiet : good)(`You heal ${amount} HP.`),
  knightHurt: ({ amount, cause }, { knight }) =>
    heard(bad(`${causeInWords(cause)} hurts you for ${amount}.`), 'hurt', knight),
  knightFell: (_, { knight }) => heard(bad('You fall.'), 'death', knight),
};
