import { describe, expect, it } from 'vitest';
import { turnEnded, walked } from '../testing/events.ts';
import { given } from '../testing/given.ts';

describe('Walking', () => {
  it.each([
    ['north', 1, 0],
    ['northeast', 2, 0],
    ['east', 2, 1],
    ['southeast', 2, 2],
    ['south', 1, 2],
    ['southwest', 0, 2],
    ['west', 0, 1],
    ['northwest', 0, 0],
  ])('goes one cell %s', (direction, x, y) => {
    const { state } = given(['...', '.@.', '...'])
      .when(`move ${direction}`)
      .then(walked(x, y), turnEnded());
    expect(state.player).toMatchObject({ x, y });
  });

  it.each(['.', '_', '~', 'n', 'h', 'm'])('is possible onto %s', (ground) => {
    given(`@${ground}`).when('move east').then(walked(1, 0), turnEnded());
  });

  it('picks nothing up', () => {
    const { state } = given('@$').when('move east').then(walked(1, 0), turnEnded());
    expect(state.player.inventory).toEqual({});
  });

  it.each([
    ['@#', 'A wall is in the way.'],
    ['@', 'The world ends here.'],
    ['@=', 'A locked gate is in the way.'],
    ['@ඞ', 'The traveller is in the way.'],
    ['@r', 'The Red Wolf is in the way.'],
    ['@Y', 'Abxervyer is in the way.'],
  ])('east is refused in %s', (drawing, reason) => {
    given(drawing).when('move east').thenRefused(reason);
  });

  it.each(['north', 'west', 'south'])('cannot leave the map to the %s', (direction) => {
    given('@.').when(`move ${direction}`).thenRefused('The world ends here.');
  });

  it('into the Void kills at full health, and nothing else happens that turn', () => {
    const { state } = given('@+rm', { stamina: 0 })
      .when('move east')
      .then(walked(1, 0), { type: 'playerDied', cause: 'void' });
    expect(state).toMatchObject({ outcome: 'lost', player: { hp: 0, killedBy: 'void' } });
  });
});
