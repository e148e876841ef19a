import { botCommands, checkScene, createBot, Simulation } from '@runelog/core';
import { expect, it } from 'vitest';
import { ROOMS } from '../content/rooms/index.ts';
import { EVENT_TYPES } from '../evolve.ts';
import { meowKnight } from '../game.ts';
import { CURSE_IDS } from '../state/tower.ts';
import { hallOf, roomOf } from '../testing/given.ts';
import { describe } from './describe.ts';
import { hints } from './hints.ts';
import { narrate } from './narrate.ts';
import { view } from './view.ts';

const SLIP = /undefined|NaN|\[object/;
const ROUTINE = 'ticked knightMoved jumped slashed foeMoved foeBegan foeHurt shotFired'.split(' ');
const HEARD = 'jumped slashed knightHurt foeHurt foeDied exploded cannonFired keyTaken'.split(' ');
const YARD = `
  ########################
  #......................#
  #......................#
  #..................H...#
  #......................#
  #.@.........O..........#
  #::::..................#
  #......................#
  #......................#
  #......................#
  #..........e........<..#
  ########################`;

const ticks = (count, ...buttons) => Array(count).fill(['tick', ...buttons]);

function playFrom(state, commands, observe) {
  const run = new Simulation(meowKnight, { seed: '1', from: { state, n: 0, key: 0 } });
  for (const command of commands) {
    const { kind, message } = run.play(command, { observe });
    expect(kind, message).not.toBe('fault');
  }
}

function botPlays(start, most, observe) {
  const run = new Simulation(meowKnight, { seed: '1' });
  run.start({ start }, observe);
  for (const command of botCommands(run, createBot(meowKnight, 'reckless', '1'), most)) {
    run.play(command, { observe });
  }
}

/** Short scenes that between them hold every event. */
function everything(observe) {
  const wares = ['vigour', 'slot', 'bomb'].map((ware) => ['buy', ware]);
  const shopping = [...wares, ['cure', 'frail'], ['enter'], ['use', 1]];
  playFrom(hallOf({ gold: 500, curses: ['frail'] }), shopping, observe);
  const knight = { abilities: ['fireball', 'ward', 'dash'], hp: 50 };
  const skills = ['skill1', 'skill2', 'skill3', 'roll', 'jump'].flatMap((each) => ticks(25, each));
  playFrom(roomOf(YARD, { knight, floor: 0 }), [...ticks(150), ...skills], observe);
  const fishing = [...ticks(12, 'attack'), ...ticks(30, 'right')];
  playFrom(roomOf('.......\n.......\n.@.b.KX\n#######', { floor: 0, knight }), fishing, observe);
  const boxes = `${'.'.repeat(30)}\n${'.'.repeat(30)}\n.@${'.b'.repeat(13)}..\n${'#'.repeat(30)}`;
  playFrom(
    roomOf(boxes),
    Array(14)
      .fill([...ticks(9, 'attack'), ...ticks(6, 'right')])
      .flat(),
    observe,
  );
  const arena = '.........\n.........\n.........\n.@.B...X.\n#########';
  const weak = roomOf(arena, { boss: 'bad-bat', floor: 4 });
  weak.foes[0].hp = 1;
  const winning = [...ticks(45, 'attack'), ...ticks(20, 'right'), ['pick', 1]];
  playFrom(structuredClone(weak), winning, observe);
  playFrom({ ...weak, isPractice: true }, winning, observe);
  for (const isPractice of [false, true]) {
    const doomed = roomOf('....\n....\n.@^.\n####', { knight: { hp: 1 }, isPractice });
    playFrom(doomed, ticks(60, 'right'), observe);
  }
  botPlays('meow-knight', 900, observe);
}

it('has words for every event, and a picture and words for the states between events', () => {
  const counts = new Map();
  everything((event, state) => {
    const count = counts.get(event.type) ?? 0;
    counts.set(event.type, count + 1);
    const { text, tone, sound, at } = narrate(event, state);
    if (count < 30) {
      expect(text).toMatch(/^[A-Z].*[.!]$/);
      expect(tone === 'quiet' || !ROUTINE.includes(event.type), event.type).toBe(true);
      expect(Boolean(sound && at) || !HEARD.includes(event.type), event.type).toBe(true);
      const { board, ending } = checkScene(view(state));
      const words = [text, describe(state, 'full'), board.labels, ending];
      expect(JSON.stringify(words)).not.toMatch(SLIP);
    }
  });
  expect(EVENT_TYPES.filter((type) => !counts.has(type))).toEqual([]);
});

it('says what felled the knight, the new fee and the curse', () => {
  const state = hallOf({ beatenBy: 'blue-frog', defeats: 1 });
  expect(narrate({ type: 'defeated', floor: 3 }, state).text).toBe(
    'The Blue Frog felled you on floor 3. The fee rises to 30.',
  );
  expect(narrate({ type: 'cursed', curse: 'frail' }, state).text).toBe(
    'You are cursed: Frail. 20% less HP.',
  );
});

it("fits every room's name and goal on one line", () => {
  for (const room of [...ROOMS.enemies, ...ROOMS.traps, ...Object.values(ROOMS.bosses)]) {
    const { text } = narrate({ ...room, type: 'roomEntered', floor: 11 }, hallOf());
    expect(text).toContain(room.name);
    expect(text.length).toBeLessThanOrEqual(80);
  }
});

it('describes where the knight is, and what is near', () => {
  const state = roomOf(`
    ##############
    #........K...#
    #............#
    #..@..^..e.X.#
    ##.###########`);
  expect(describe(state, 'brief')).toEqual([
    'HP 100/100, MP 50/50, 0 gold.',
    'Floor 1: Test. Take the key. Exit: 8 right.',
    'You are at column 3, row 3, facing right, on stone, with a drop 1 left and spikes 3 right.',
    'Enemies: Blue Slime 6 right (20 HP, takes shape, harmless so far).',
    'Objects: Key 6 right 2 up.',
  ]);
});

it('cues a wind-up with where it will land, and no other move', () => {
  const state = roomOf(YARD);
  const { knight, foes } = state;
  const begun = (move, target) =>
    narrate({ type: 'foeBegan', id: foes[0].id, move, facing: -1, target }, state);
  const aside = { x: 160, y: 160, width: 96, height: 32 };
  expect(begun('crouch', knight)).toMatchObject({ tone: 'quiet', isCue: true });
  expect(begun('crouch', knight).text).toContain('It will strike where you are');
  expect(begun('crouch', aside).text).toContain('clear of you, between 3 right and 5 right.');
  expect(begun('walk').isCue).toBeUndefined();
});

it('cues a cannon once before each rocket', () => {
  const told = [];
  playFrom(roomOf(YARD, { floor: 0 }), ticks(150), (event, state) => {
    const { text, isCue } = narrate(event, state);
    told.push(...(isCue || event.type === 'cannonFired' ? [text] : []));
  });
  expect(told.slice(0, 2)).toEqual([
    expect.stringMatching(/^A cannon, .* is about to fire left\.$/),
    'A cannon fires.',
  ]);
});

it('lists the nearest ledges first, and gives the lesson by the names of buttons', () => {
  const state = roomOf('.......==.\n..........\n..===.....\n.@.....b..\n##########', { floor: 0 });
  expect(describe(state, 'brief').slice(-2)).toEqual([
    'Ledges: between 1 right 2 up and 3 right 2 up; between 6 right 4 up and 7 right 4 up.',
    expect.stringContaining('Lesson: Break the box with "attack".'),
  ]);
});

it('names the key of each skill in a hint', () => {
  const state = roomOf(YARD, { knight: { abilities: ['ward', 'fury', 'fireball'] } });
  expect(hints(state).at(-1).text).toBe('Fireball: press {skill2}. It costs 12 MP.');
});

it.each(CURSE_IDS)('tells of a defeat in the hall, with the curse %s, where it fits', (curse) => {
  const state = hallOf({ defeats: 1, beatenBy: 'blue-frog', gold: 55, curses: [curse] });
  const news = view(state).board.labels.slice(1, 5);
  expect(news.map(({ label }) => label).join(' ')).toMatch(
    new RegExp(`Blue Frog.*55 gold.*${curse}.*risen to 20`, 'i'),
  );
  expect(news.filter(({ label, width }) => label.length > width)).toEqual([]);
});
