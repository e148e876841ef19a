import { scenario } from '@runelog/lab/testing';
import { describe, expect, it } from 'vitest';
import { designborne } from '../game.ts';
import type { EnemyKind, MapId } from '../state.ts';
import { enemyMissed, moved, startedFollowing, turnEnded, waited } from '../testing/events.ts';
import { FIRST, given } from '../testing/given.ts';

function spawned(enemy: number, kind: EnemyKind, hp: number, x: number, map: MapId = 'woods') {
  return { type: 'enemySpawned', enemy, kind, map, x, y: 0, hp } as const;
}

describe.each([
  { glyph: 'n', map: 'village', kind: 'undead', hp: 100, percent: 25 },
  { glyph: 'n', map: 'burialGround', kind: 'soldier', hp: 200, percent: 10 },
  { glyph: 'h', map: 'woods', kind: 'keeper', hp: 125, percent: 15 },
  { glyph: 'm', map: 'woods', kind: 'wolf', hp: 25, percent: 30 },
] as const)('In calm weather, $glyph in the $map', ({ glyph, map, kind, hp, percent }) => {
  const calm = () => given(`@.${glyph}.`, { map, bossDefeated: true });

  it(`spawns its ${kind} with ${hp} HP on its own cell on a roll under ${percent}`, () => {
    calm()
      .dice({ spawn: [percent - 1] })
      .when('wait')
      .then(waited, spawned(101, kind, hp, 2, map), turnEnded());
  });

  it(`spawns nothing on a roll of ${percent}`, () => {
    calm()
      .dice({ spawn: [percent] })
      .when('wait')
      .then(waited, turnEnded());
  });
});

describe('A spawner', () => {
  it('rolls for itself, once a turn', () => {
    given('@#m#m')
      .dice({ spawn: [99, 0, 0] })
      .ignoring('waited', 'turnEnded')
      .when('wait', 'wait')
      .then(spawned(102, 'wolf', 25, 4), spawned(201, 'wolf', 25, 2));
  });

  it.each(['@', 't'])('does not roll while %s stands on it', (glyph) => {
    given('@#t', { under: { [glyph]: 'm' } })
      .when('wait')
      .then(waited, turnEnded());
  });

  it('rolls in the very turn that it is left', () => {
    given('@#t.', { under: { t: 'm' } })
      .dice({ wander: 0, spawn: 0 })
      .when('wait')
      .then(waited, moved(FIRST, 3, 0, 'wander'), spawned(101, 'wolf', 25, 2), turnEnded());
  });

  it('is not blocked by an item', () => {
    given('@#a', { under: { a: 'm' } })
      .dice({ spawn: 0 })
      .when('wait')
      .then(waited, spawned(101, 'wolf', 25, 2), turnEnded());
  });

  it('goes on however crowded the map is', () => {
    given(['@#m', '###', 't'.repeat(80)])
      .dice({ spawn: 0 })
      .when('wait')
      .then(waited, spawned(101, 'wolf', 25, 2), turnEnded());
  });
});

describe('A new enemy', () => {
  it('notices an adjacent player at once, but first acts in the next turn', () => {
    given('@m')
      .dice({ spawn: [0], 'enemy-hit': 99 })
      .when('wait')
      .then(waited, spawned(101, 'wolf', 25, 1), startedFollowing(101), turnEnded(1))
      .when('wait')
      .then(waited, enemyMissed(101), turnEnded(2));
  });

  it('never replaces an enemy that came with the starting state of the run', () => {
    const earlier = given('@#m..')
      .dice({ spawn: [0, 99], wander: 0 })
      .when('wait', 'wait');
    const { state } = scenario(designborne, earlier.state)
      .dice({ spawn: 0, wander: 0 })
      .when('wait');
    expect(state.enemies).toMatchObject({ 101: { x: 4 }, 201: { x: 2 } });
  });
});
