import { expect, it } from 'vitest';
import { hallOf, roomOf } from '../testing/given.ts';
import { narrate } from './narrate.ts';
import { view } from './view.ts';

const ROOM = `
  ............
  ............
  ............
  .@...e...K..
  ############`;

const ARENA = ROOM.replace('e', 'B');

it('has an image for every tile of a room', () => {
  const tiles = view(roomOf(ROOM)).board.tiles.slice(1).flat();
  const sizes = tiles.map(({ image }) => image.pixels.map(({ length }) => length).join(''));
  expect(new Set(sizes)).toEqual(new Set(['44444444']));
});

it('lights the key, and the exit only once it is open', () => {
  const state = roomOf(ROOM);
  const goldenLights = (isOpen) =>
    view({ ...state, room: { ...state.room, isOpen } }).board.lights.filter(
      ({ colour }) => colour === 'yellow',
    );
  expect(goldenLights(false)).toHaveLength(1);
  expect(goldenLights(true)).toHaveLength(2);
});

it('gives blows, deaths and blasts a sound and a place', () => {
  const state = roomOf(ROOM);
  const [slime] = state.foes;
  const events = [
    { type: 'foeHurt', id: slime.id, amount: 1, cause: 'sword' },
    { type: 'foeDied', id: slime.id },
    { type: 'knightHurt', amount: 1, cause: slime.kind },
    { type: 'knightFell' },
    { ...slime, type: 'exploded', cause: slime.kind },
  ];
  const told = events.map((event) => narrate(event, state));
  expect(told.map(({ sound }) => sound)).toEqual(['hit', 'death', 'hurt', 'death', 'blast']);
  expect(told.filter(({ at }) => !Number.isInteger(at?.x))).toEqual([]);
});

it('has music for the hall, a floor and a boss', () => {
  const states = [hallOf(), roomOf(ROOM), roomOf(ARENA, { boss: 'slime-knight' })];
  expect(states.map((state) => view(state).music)).toEqual(['calm', 'journey', 'boss']);
});
