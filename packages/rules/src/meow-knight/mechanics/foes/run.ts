import type { Step } from '../../events.ts';

export function runFoes(_step: Step): void {}
