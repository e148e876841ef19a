import { checkLaws } from '@runelog/lab/testing';
import { expect, it } from 'vitest';
import { meowKnight } from './game.ts';

it('keeps every law, from every start', () => {
  expect(checkLaws(meowKnight)).toHaveLength(9);
}, 120_000);
