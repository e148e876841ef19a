import { checkLaws } from '@runelog/lab/testing';
import { expect, it } from 'vitest';
import { designborne } from './game.ts';

it('keeps every law', () => {
  expect(checkLaws(designborne, { cases: 10 })).toHaveLength(9);
});
