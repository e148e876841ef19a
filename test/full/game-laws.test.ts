import { checkLaws } from '@runelog/lab/testing';
import { games } from '@runelog/rules';
import { expect, it } from 'vitest';

it.each(games)(
  '$title keeps every law, with each of its options',
  (game) => {
    expect(checkLaws(game)).toHaveLength(9);
  },
  120_000,
);
