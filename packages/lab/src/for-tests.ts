export * from './laws/check-laws.ts';
export * from './scenario.ts';
export type { DiceScript } from './scripted-dice.ts';
