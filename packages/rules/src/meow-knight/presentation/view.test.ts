import { expect, it } from 'vitest';
import { ROOMS } from '../content/rooms/index.ts';
import { ABILITY_ART } from '../content/sprites/abilities.ts';
import { FOE_ART } from '../content/sprites/bosses.ts';
import * as hallArt from '../content/sprites/hall.ts';
import { KNIGHT_ART } from '../content/sprites/knight.ts';
import * as thingArt from '../content/sprites/things.ts';
import { enterRoom } from '../mechanics/furnish.ts';
import { cutOf } from '../mechanics/sword.ts';
import { FOE_KINDS, MOVES, WARNING_MOVES } from '../state/foes.ts';
import { ABILITY_IDS } from '../state/knight.ts';
import { CURSE_IDS } from '../state/tower.ts';
import { against } from '../testing/foes.ts';
import { given, hallOf, roomOf, stepOn } from '../testing/given.ts';
import { view } from './view.ts';
import { ABILITY_TEXTS } from './wording.ts';

const FLAT = `${'....................\n'.repeat(4)}........@...........\n####################`;

const artsIn = (value) => (value.pixels ? [value] : Object.values(value).flatMap(artsIn));
const pictureOf = (state, id) => view(state).board.pictures.find((each) => each.id === id);
const textOf = (state) => view(state).board.labels.map(({ label }) => label);

function isSound({ pixels, ascii }) {
  const widths = new Set([...pixels, ...ascii].map(({ length }) => length));
  return widths.size === 1 && pixels.length === ascii.length * 2 && /^[ -~]+$/.test(ascii.join(''));
}

function foeIn(kind, move, tick, changes = {}) {
  const { state } = against(kind, 700, { foe: { move, since: 0, until: 20, ...changes } });
  return { ...state, tick };
}

it('has every sprite in pixels, and in ASCII of the same size', () => {
  const arts = artsIn([ABILITY_ART, FOE_ART, KNIGHT_ART, { ...hallArt }, { ...thingArt }]);
  expect(arts.length).toBeGreaterThan(100);
  expect(arts.filter((art) => !isSound(art))).toEqual([]);
});

it('tells every kind of foe from the others without colour', () => {
  const looks = FOE_KINDS.map((kind) => FOE_ART[kind].idle[0].ascii.join());
  expect(new Set([...looks, KNIGHT_ART.idle[0].ascii.join()]).size).toBe(FOE_KINDS.length + 1);
});

it.each(FOE_KINDS)('draws the %s in every move, with a ! in just the warnings', (kind) => {
  for (const move of MOVES) {
    for (const state of [0, 9, 19].map((tick) => foeIn(kind, move, tick))) {
      const id = `foe ${state.foes[0].id}`;
      expect(isSound(pictureOf(state, id).art), move).toBe(true);
      expect(pictureOf(state, `${id} alarm`) !== undefined, move).toBe(
        WARNING_MOVES.includes(move),
      );
      expect(pictureOf(state, `${id} shield`) !== undefined, move).toBe(move === 'shield');
    }
  }
});

it.each(FOE_KINDS)('flashes the %s when it is hit, and scatters it as it dies', (kind) => {
  const look = (state) => pictureOf(state, `foe ${state.foes[0].id}`);
  const inkAt = (tick) =>
    look(foeIn(kind, 'die', tick))
      .art.pixels.join('')
      .replaceAll('.', '');
  const tints = [5, 9].map((tick) => look(foeIn(kind, 'idle', tick, { hurtAt: 5 })).tint);
  expect(tints).toEqual(['white', undefined]);
  expect(inkAt(19).length).toBeLessThan(inkAt(0).length);
});

it("outlines a foe's target where it is", () => {
  const target = { x: 160, y: 480, width: 96, height: 128 };
  const { pictures } = view(foeIn('slime-knight', 'crouch', 0, { target })).board;
  const { x, y, art } = pictures.find((each) => each.art.ascii[0].startsWith('x'));
  expect([x, y, art.ascii[0].length, art.ascii.length]).toEqual([10, 16, 6, 4]);
});

it.each([
  ['left', []],
  ['right', []],
  ['right', ['reach']],
])('draws a slash to the %s, with %j, as far as it cuts', (way, abilities) => {
  const { state } = given(FLAT, { knight: { abilities } }).when(`tick ${way} attack`);
  const { area } = cutOf(state);
  const { x, art, isMirrored } = pictureOf(state, 'slash');
  expect([x * 16, art.pixels[0].length * 16]).toEqual([area.x, area.width]);
  expect(art.pixels.some((row) => !row.endsWith('.'))).toBe(true);
  expect(isMirrored).toBe(way === 'left');
});

it('blinks the knight only while it is invincible', () => {
  const state = roomOf(FLAT, { knight: { invincibleUntil: 12 } });
  const tints = [0, 3, 6, 12].map((tick) => pictureOf({ ...state, tick }, 'knight').tint);
  expect(tints).toEqual(['grey', undefined, 'grey', undefined]);
});

it('shows which skills can be paid for, without colour', () => {
  const state = roomOf(FLAT, { knight: { abilities: ['fireball', 'fury', 'mend'], mp: 20 } });
  expect(textOf(state)).toEqual(expect.arrayContaining(['{skill1} Fire', '{skill2}(Mend)']));
});

it('takes sand out of the tiles once it has fallen', () => {
  const game = given('....\n....\n.@..\n.:..\n....\n####');
  const glyph = () => view(game.state).board.tiles[4][2].glyph;
  expect(glyph()).toBe(':');
  game.when(...Array(20).fill('tick'));
  expect(glyph()).toBe(' ');
});

it("gives the tutorial's lessons in order as the knight goes on", () => {
  const state = hallOf();
  enterRoom(stepOn(state), ROOMS.tutorial, 0);
  const lessonAt = (column) =>
    textOf({ ...state, knight: { ...state.knight, x: column * 32 } }).at(-4);
  const lessons = [2, 5, 10, 15].map(lessonAt);
  state.foes = [];
  const firstWords = [...lessons, ...[22, 29].map(lessonAt)].map((text) => text.split(' ')[0]);
  expect(firstWords).toEqual(['Run', 'Jump', 'Break', 'Slay', 'Roll', 'Climb']);
});

it.each(ABILITY_IDS)('fits the whole text of %s inside its card', (ability) => {
  const { labels } = view(hallOf({ phase: 'cards', cards: [ability] }), 0).board;
  const text = labels.filter(({ y }) => y >= 12 && y < 16).map(({ label }) => label);
  expect(text.join(' ')).toBe(ABILITY_TEXTS[ability]);
});

it('fits every curse in the hall', () => {
  const { labels } = view(hallOf({ curses: [...CURSE_IDS], gold: 99_999 })).board;
  const rows = labels.filter(({ label, value }) => label && value);
  expect(rows.filter(({ colour }) => colour === 'red')).toHaveLength(6);
  expect(rows.filter(({ label, value, width }) => `${label} ${value}`.length > width)).toEqual([]);
});
