import { describe, expect, it } from 'vitest';
import { given, stateOf } from './given.ts';

describe('A drawn world', () => {
  it('parts what stands and lies on the ground from the ground', () => {
    const state = stateOf(['#@r$', 'ඞ8m='], { under: { '@': '_', 8: 'h' }, enemyHp: { wolf: 5 } });
    expect(state.maps.woods).toEqual({
      terrain: ['#_..', '.hm='],
      gates: [{ x: 3, y: 1, locked: true, to: { map: 'burialGround', x: 0, y: 0 } }],
      spawners: [
        { id: 1, spawns: 'keeper', x: 1, y: 1 },
        { id: 2, spawns: 'wolf', x: 2, y: 1 },
      ],
      items: { '3,0': { runes: 50 } },
    });
    expect(state.traveller).toEqual({ map: 'woods', x: 0, y: 1 });
    expect(state.enemies).toMatchObject({
      1: { kind: 'boss', map: 'bossRoom' },
      11: { kind: 'wolf', x: 2, y: 0, hp: 5, maxHp: 25, following: true },
      12: { kind: 'keeper', x: 1, y: 1, hp: 125 },
    });
  });

  it('takes a gate in the boss room for the place where the boss fell', () => {
    const { state } = given('@.=', { map: 'bossRoom' });
    expect(state).toMatchObject({ bossFell: { x: 2, y: 0 }, weather: 'calm' });
  });

  it('rejects a drawing that it cannot read', () => {
    expect(() => stateOf('@?')).toThrow('Nothing has the glyph "?"');
    expect(() => stateOf('..')).toThrow('exactly once');
    expect(() => stateOf('@@')).toThrow('exactly once');
  });
});
