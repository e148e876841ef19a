import { checkLaws } from '@runelog/lab/testing';
import { expect, it } from 'vitest';
import { wayfarer } from './game.ts';

it('keeps every law', () => {
  expect(checkLaws(wayfarer)).toHaveLength(9);
}, 120_000);
