import { describe, expect, it } from 'vitest';
import { given, stateOf } from '../testing/given.ts';
import { routeTo, routeToUnexplored, routeToward } from './routes.ts';

const inWords = (route) => route?.map(({ x, y }) => `${x},${y}`).join(' ');
const glimpsed = (drawing) => given(drawing, { unseen: true }).when('wait').state;

describe('A route', () => {
  it('goes round what cannot be walked on, and what is slow', () => {
    expect(inWords(routeTo(stateOf('@~. ...'), { x: 2, y: 0 }))).toBe('1,1 2,0');
    expect(inWords(routeTo(stateOf('@;;. ....'), { x: 3, y: 0 }))).toBe('1,1 2,1 3,0');
    expect(routeTo(stateOf('@~.'), { x: 2, y: 0 })).toBeUndefined();
  });

  it('knows nothing of what is unseen', () => {
    const state = glimpsed('@.......#.');
    expect(routeTo(state, { x: 9, y: 0 })).toBeUndefined();
    expect(routeToward(state, { x: 9, y: 0 })).toHaveLength(9);
  });

  it('explores toward the edge of the known, or to loot, until none is left', () => {
    expect(routeToUnexplored(glimpsed('@.........')).at(-1)).toEqual({ x: 7, y: 0 });
    expect(inWords(routeToUnexplored(glimpsed('@.?.......')))).toBe('1,0 2,0');
    expect(routeToUnexplored(glimpsed('@...'))).toBeUndefined();
  });

  it('does not stray into a temple that is not won', () => {
    const state = stateOf('@._?');
    Object.assign(state.world.temple, { x: 2, y: 0, width: 2, height: 1 });
    expect(routeToUnexplored(state)).toBeUndefined();
    expect(routeToUnexplored({ ...state, templeWon: true })).toHaveLength(3);
  });
});
