import { describe, expect, it } from 'vitest';
import { faultsInWorlds } from '../../testing/sweeps.ts';

describe.each(['small', 'medium', 'large'])('A %s world', (size) => {
  it('has a town, temple and lairs that can be walked to, on 30 seeds', () => {
    expect(faultsInWorlds(size, 30)).toEqual([]);
  });
});
