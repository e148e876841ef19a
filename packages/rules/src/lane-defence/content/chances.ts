import { MOBS } from './mobs.ts';

export const CHANCES = Object.values(MOBS).flatMap(({ dodges, deflects }) => [
  ...(dodges ? [['dodge', dodges] as const] : []),
  ...(deflects ? [['deflect', deflects] as const] : []),
]);
