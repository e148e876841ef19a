import { expect, it } from 'vitest';
import { battle, enemy, hero } from '../testing/given.ts';
import { played } from '../testing/runs.ts';
import { narrate } from './narrate.ts';
import { view } from './view.ts';

const duel = (weapon?, changes?) => battle([hero('knight', weapon)], [enemy()], changes);
const blow = { type: 'damaged', by: 'hero1', target: 'enemy1', amount: 5, hp: 9, cause: 'attack' };

it.each([
  ['claymore', 'attack', 'clang'],
  ['shortbow', 'attack', 'shot'],
  [undefined, 'attack', 'hit'],
  ['wand', 'thunder', 'zap'],
  ['wand', 'fire', 'flame'],
])('with a %s, %s sounds as %s from the victim', (weapon, cause, sound) => {
  expect(narrate({ ...blow, cause }, duel(weapon))).toMatchObject({ sound, at: { x: 29, y: 3 } });
});

it('has a sound for each of the main events, and none that rings a bell', () => {
  const sounds = {};
  const observe = (event, state) => {
    sounds[event.type] = [...(sounds[event.type] ?? []), narrate(event, state).sound];
  };
  played('hero', '1', { mode: 'gauntlet' }, { observe });
  played('random', '1', { mode: 'battle' }, { observe });
  for (const type of 'damaged afflicted fell battleStarted questWon partyFell'.split(' ')) {
    expect(sounds[type], type).not.toContain(undefined);
  }
  expect(sounds.damaged).toContain('hurt');
  expect(sounds.healed).toContain('chime');
  expect(Object.values(sounds).flat().join()).not.toMatch(/buzz|alarm/);
});

it('has a backdrop of images on tiles that a terminal leaves blank', () => {
  const { tiles } = view(duel()).board;
  const sizes = tiles.flat().map(({ image }) => image.pixels.map(({ length }) => length).join(''));
  expect(new Set(sizes)).toEqual(new Set(['44444444']));
  expect(tiles.flat().filter(({ background, pixels }) => background || pixels)).toEqual([]);
});

it('steps the fighter whose turn it is forward, by less than a terminal shows', () => {
  const rowOf = (active) =>
    view(duel('kris', { active })).board.pictures.find(({ id }) => id === 'hero1').y;
  expect(rowOf('hero1')).toBeLessThan(rowOf('enemy1'));
  expect(Math.round(rowOf('hero1') * 2)).toBe(rowOf('enemy1') * 2);
});

it('has music for the camp, a battle and the last battle of several', () => {
  const changes = [{ phase: 'mustering' }, {}, { battles: 5, battlesWon: 4 }];
  expect(changes.map((each) => view(duel('kris', each)).music)).toEqual(['calm', 'battle', 'boss']);
});
