import { runsOf } from '../../shared/testing/runs.ts';
import { wayfarer } from '../game.ts';

export const { started, played } = runsOf(wayfarer, 8000);
