import { runsOf } from '../../shared/testing/runs.ts';
import { meowKnight } from '../game.ts';

export const { played } = runsOf(meowKnight);
