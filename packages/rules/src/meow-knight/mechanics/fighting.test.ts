import { describe, expect, it } from 'vitest';
import { given, ticks } from '../testing/given.ts';

const room = (row, changes = {}) =>
  given([...Array(5).fill('.'.repeat(row.length)), row, '#'.repeat(row.length)].join('\n'), {
    ...changes,
    knight: { facing: 1, ...changes.knight },
  });

const knowing = (ability, row, knight = {}) =>
  room(row, { knight: { abilities: [ability], ...knight } });

const ofType = ({ events }, wanted) => events.filter(({ type }) => type === wanted);
const blows = (run) => ofType(run, 'thingStruck').map(({ id }) => id);

describe('a slash', () => {
  it('strikes all that is within reach ahead, each once, and nothing behind', () => {
    expect(blows(room('.c..@.cc...c.').when('tick attack', ...ticks(8)))).toEqual([2, 3]);
  });

  it('comes again every 9 ticks while the button is held, with the feet planted', () => {
    const run = room('.@..........');
    const { x } = run.state.knight;
    run.when(...ticks(20, 'right attack'));
    expect(ofType(run, 'slashed').map(({ until }) => until)).toEqual([10, 19, 28]);
    expect(run.state.knight.x).toBe(x);
  });
});

describe('a hit', () => {
  it('knocks the knight away, and then nothing hurts it for 45 ticks', () => {
    const run = room('^^^@^^^^^^^^^^^^').when('tick right', ...ticks(100, 'right'));
    const [first, second] = ofType(run, 'knightHurt');
    expect(first).toMatchObject({ cause: 'spike', vy: -16 });
    expect(second.safeUntil - first.safeUntil).toBe(45);
  });

  it('from two things at once counts once', () => {
    const bullet = { kind: 'bullet', side: 'tower', width: 16, height: 16, cause: 'green-frog' };
    const flight = { ...bullet, x: 100, y: 150, vx: 0, vy: 1, damage: 10, fliesAt: 0 };
    const shots = [1, 2].map((id) => ({ id, ...flight }));
    expect(room('...@...', { shots, nextId: 9 }).when('tick').state.knight.hp).toBe(90);
  });
});

describe('abilities', () => {
  it('Fireball costs 12 MP and strikes the first thing in its way', () => {
    const run = knowing('fireball', '.@........c...c.').when('tick skill1', ...ticks(12));
    expect(blows(run)).toEqual([1]);
    expect(run.state.knight.mp).toBe(38);
  });

  it('none is cast without the MP, of which one comes back each half second', () => {
    const run = knowing('fireball', '.@......', { mp: 11 });
    expect(ofType(run.when('tick skill1', ...ticks(14)), 'cast')).toEqual([]);
    expect(ofType(run.when('tick skill1'), 'cast')).toHaveLength(1);
  });

  it('Dash goes 21 pixels through harm, and cuts what it passes', () => {
    const run = knowing('dash', '.@..^^.c..........');
    const { x } = run.state.knight;
    run.when('tick skill1', ...ticks(6));
    expect(run.state.knight).toMatchObject({ x: x + 336, hp: 100 });
    expect(blows(run)).toEqual([1]);
  });

  it('Quake strikes on both sides', () => {
    expect(blows(knowing('quake', '.c....@....c.....c.').when('tick skill1'))).toEqual([1, 2]);
  });

  it('Ward keeps off all harm for 75 ticks', () => {
    const run = knowing('ward', '.@^').when('tick skill1', ...ticks(74, 'right'));
    expect(run.state.knight.hp).toBe(100);
    expect(run.when('tick right').state.knight.hp).toBeLessThan(100);
  });

  it('Mend heals 20, and is not wasted at full health', () => {
    expect(knowing('mend', '.@.', { hp: 50 }).when('tick skill1').state.knight.hp).toBe(70);
    expect(knowing('mend', '.@.').when('tick skill1').state.knight.mp).toBe(50);
  });

  it('Reach lengthens the sword, and Thorns make a roll cut', () => {
    expect(blows(room('.@.....c.').when('tick attack'))).toEqual([]);
    expect(blows(knowing('reach', '.@.....c.').when('tick attack'))).toEqual([1]);
    expect(blows(room('.@...c....').when('tick roll', ...ticks(11)))).toEqual([]);
    expect(blows(knowing('thorns', '.@...c....').when('tick roll', ...ticks(11)))).toEqual([1]);
  });

  it('Fury makes a slash deal 14, and Leech heals 3 for a kill', () => {
    const fight = (ability) =>
      knowing(ability, '#.@...e.#', { hp: 50 })
        .dice({ stroll: 0, way: 0 })
        .when(...ticks(90, 'attack'));
    expect(ofType(fight('fury'), 'foeHurt')[0].amount).toBe(14);
    expect(ofType(fight('leech'), 'healed')).toEqual([
      { type: 'healed', amount: 3, cause: 'leech' },
    ]);
  });

  it('the skill buttons follow the order in which active abilities were learnt', () => {
    const run = room('.@....', { knight: { abilities: ['ward', 'fury', 'fireball'] } });
    expect(ofType(run.when('tick skill2 skill3'), 'cast')).toMatchObject([{ ability: 'fireball' }]);
  });
});
