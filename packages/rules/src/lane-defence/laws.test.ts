import { checkLaws } from '@runelog/lab/testing';
import { expect, it } from 'vitest';
import { laneDefence } from './game.ts';

it('keeps every law, on every level', () => {
  expect(checkLaws(laneDefence)).toHaveLength(9);
}, 120_000);
