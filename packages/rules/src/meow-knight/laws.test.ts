import { checkLaws } from '@runelog/lab/testing';
import { expect, it } from 'vitest';
import { meowKnight } from './game.ts';

// With no choices, the bots play one set of options. test/full/game-laws.test.ts tries them all.
it('keeps every law, from the hall', () => {
  const options = { start: 'hall' };
  expect(checkLaws({ ...meowKnight, choices: {} }, { cases: 10, options })).toHaveLength(9);
});
