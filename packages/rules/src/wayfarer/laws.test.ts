import { checkLaws } from '@runelog/lab/testing';
import { expect, it } from 'vitest';
import { wayfarer } from './game.ts';

// With no choices, the bots play one set of options. test/full/game-laws.test.ts tries them all.
it('keeps every law, with its first kit and size', () => {
  const options = { kit: 'warden', size: 'small' };
  expect(checkLaws({ ...wayfarer, choices: {} }, { cases: 10, options })).toHaveLength(9);
});
