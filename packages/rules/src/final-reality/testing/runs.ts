import { runsOf } from '../../shared/testing/runs.ts';
import { finalReality } from '../game.ts';

export const { started, played } = runsOf(finalReality, 5000);
