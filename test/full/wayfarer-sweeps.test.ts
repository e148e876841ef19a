import { describe, expect, it } from 'vitest';
import {
  expectHeroToWinSome,
  faultsInWorlds,
} from '../../packages/rules/src/wayfarer/testing/sweeps.ts';

describe.each(['small', 'medium', 'large'])('A %s world', (size) => {
  it('has a town, temple and lairs that can be walked to, on 500 seeds', () => {
    expect(faultsInWorlds(size, 500)).toEqual([]);
  }, 120_000);
});

it.each(['warden', 'ranger', 'mage'])(
  'The hero finishes every run as a %s, and wins some by switching loadouts',
  (kit) => expectHeroToWinSome(kit, 4),
);
