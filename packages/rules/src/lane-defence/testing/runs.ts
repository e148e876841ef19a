import { runsOf } from '../../shared/testing/runs.ts';
import { laneDefence } from '../game.ts';

export const { started, played } = runsOf(laneDefence, 30_000);
