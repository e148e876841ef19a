import { FLOOR_CHANCES } from './floors.ts';
import { FOE_CHANCES } from './foes.ts';
import { THING_CHANCES } from './things.ts';

export const CHANCES = [...FLOOR_CHANCES, ...THING_CHANCES, ...FOE_CHANCES];
