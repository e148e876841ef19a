import type { Step } from '../events.ts';
import type { Blow } from './harm.ts';

export function strikeThing(_step: Step, _id: number, _blow: Blow): void {}
