import { Simulation } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { THEMES } from '../content/worlds.ts';
import { wayfarer } from '../game.ts';
import { isInTown } from '../queries.ts';
import { packRow, unpackRow } from '../state/run-length.ts';
import { started } from '../testing/runs.ts';

describe('A new character', () => {
  it.each([
    ['warden', 'sword', 'sling'],
    ['ranger', 'bow', 'dagger'],
    ['mage', 'firewand', 'sparkrod'],
  ])(
    'with the %s kit starts in town, with the %s in one loadout and the %s in another',
    (kit, first, second) => {
      const { state } = started('1', { kit });
      expect(state.player.loadouts).toEqual([
        expect.arrayContaining([first]),
        expect.arrayContaining([second]),
        [],
      ]);
      expect(isInTown(state, state.player)).toBe(true);
      expect(Object.keys(wayfarer.stats(state))).toEqual(
        Object.keys(wayfarer.stats(wayfarer.initial())),
      );
    },
  );

  it('gets a world that the seed decides', () => {
    const [first, again, other] = ['1', '1', '2'].map((seed) => started(seed).state.world);
    expect(again).toEqual(first);
    expect(other.terrain).not.toEqual(first.terrain);
  });

  it.each([
    ['small', 80, 48, 8000],
    ['medium', 112, 64, 13_000],
    ['large', 160, 96, 24_000],
  ])(
    'in a %s world of %i by %i logs one draw, and under %i bytes',
    (size, width, height, bytes) => {
      const run = new Simulation(wayfarer, { seed: '1' });
      const opening = run.start({ size });
      expect(run.state.world).toMatchObject({ width, height });
      expect(opening.draws).toHaveLength(1);
      expect(JSON.stringify(opening.events).length).toBeLessThan(bytes);
    },
  );
});

it('A row of terrain is logged by its runs', () => {
  expect(packRow('~~~~~~~~~~~~..#$$$')).toBe('12~..#3$');
  expect(unpackRow('12~..#3$')).toBe('~~~~~~~~~~~~..#$$$');
});

describe('The tables', () => {
  it('hold active and passive items in four rarities', () => {
    const rows = Object.values(ITEMS);
    expect([rows.length, rows.filter(({ action }) => action).length]).toEqual([44, 25]);
    expect(new Set(rows.map(({ rarity }) => rarity)).size).toBe(4);
  });

  it('put each of the 16 enemies and 3 bosses in some world', () => {
    const met = THEMES.flatMap(({ boss, bands, guards }) => [
      boss,
      ...bands.flat(),
      ...Object.values(guards).flat(),
    ]);
    expect(new Set(met)).toEqual(new Set(Object.keys(ENEMIES)));
    expect(new Set(met).size).toBe(19);
  });
});
