import { checkLaws } from '@runelog/lab/testing';
import { expect, it } from 'vitest';
import { laneDefence } from './game.ts';

// With no choices, the bots play one set of options. test/full/game-laws.test.ts tries them all.
it('keeps every law, on Ice', () => {
  const options = { level: 'ice' };
  expect(checkLaws({ ...laneDefence, choices: {} }, { cases: 10, options })).toHaveLength(9);
});
