import type { Step } from '../events.ts';

export function settleFloor(_step: Step): void {}
