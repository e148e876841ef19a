import { checkLaws } from '@runelog/lab/testing';
import { expect, it } from 'vitest';
import { finalReality } from './game.ts';

it('keeps every law, in a battle and in the gauntlet', () => {
  expect(checkLaws(finalReality, { cases: 10 })).toHaveLength(9);
});
