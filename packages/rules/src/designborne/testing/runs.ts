import { runsOf } from '../../shared/testing/runs.ts';
import { designborne } from '../game.ts';

export const { started, playOn, played } = runsOf(designborne, 5000);
