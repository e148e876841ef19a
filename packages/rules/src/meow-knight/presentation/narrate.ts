import { narrator } from '../../shared/narration.ts';
import type { Event } from '../events.ts';
import type { State } from '../state.ts';
import { FOE_NARRATORS } from './narration/foes.ts';
import { KNIGHT_NARRATORS } from './narration/knight.ts';
import { THING_NARRATORS } from './narration/things.ts';
import { TOWER_NARRATORS } from './narration/tower.ts';

export const narrate = narrator<State, Event>({
  ...KNIGHT_NARRATORS,
  ...FOE_NARRATORS,
  ...THING_NARRATORS,
  ...TOWER_NARRATORS,
});
