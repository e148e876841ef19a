import { describe, expect, it } from 'vitest';
import { seeds } from '../../shared/testing/runs.ts';
import { finalReality } from '../game.ts';
import { battle, enemy, hero } from '../testing/given.ts';
import { played } from '../testing/runs.ts';

function winsOf(bot, games, mode = 'battle') {
  const phases = seeds(games).map((seed) => played(bot, seed, { mode }).state.phase);
  expect(phases.filter((phase) => phase !== 'won' && phase !== 'lost')).toEqual([]);
  return phases.filter((phase) => phase === 'won').length;
}

describe('The hero', () => {
  const choose = (...world) =>
    finalReality.bots
      .hero()(battle(...world))
      .join(' ');

  it('wins 60 to 95 battles in 100', () => {
    const wins = winsOf('hero', 100);
    expect(wins).toBeGreaterThanOrEqual(60);
    expect(wins).toBeLessThanOrEqual(95);
  });

  it('can run the gauntlet', () => {
    expect(winsOf('hero', 10, 'gauntlet')).toBeGreaterThanOrEqual(5);
  });

  it('takes a heavy weapon to armour, and a light one to flesh', () => {
    const against = (defence) =>
      choose([hero('knight', 'sabre')], [enemy({ defence })], { inventory: ['dirk', 'greataxe'] });
    expect([against(30), against(0)]).toEqual(['equip 1 greataxe', 'equip 1 dirk']);
  });

  it('cures an ally who is badly hurt', () => {
    const party = [hero('white-mage', 'wand'), hero('knight', 'sabre', { hp: 10 })];
    expect(choose(party, [enemy()])).toBe('cast cure 2');
  });
});

it.each(['random', 'brawler'])('The %s bot finishes its battles, and wins under 30%%', (bot) => {
  expect(winsOf(bot, 50)).toBeLessThan(15);
});
