import type { Step } from '../events.ts';

export function runThings(_step: Step): void {}
