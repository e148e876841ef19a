import { describe, expect, it } from 'vitest';
import { afflicted, hit, spent, towerHit } from '../testing/events.ts';
import { given, mob, shot, ticks, tower } from '../testing/given.ts';

const imps = (...places) => places.map((x) => mob('imp', x, 1));
const under = (status) => ({ until: { slow: 0, stun: 0, burn: 0, [status]: 50 } });

describe("A tower's shot", () => {
  it('hits the first mob in its way, and no other', () => {
    given([shot('bullet', 500, 1), ...imps(540, 520)])
      .when('tick')
      .then(hit(3, 100, 'bullet', 1), spent(1));
  });

  it.each([1, 7, 50, 333, 5000])('never passes through a mob at a speed of %i', (velocity) => {
    given([shot('bullet', 150, 1, { velocity }), mob('imp', 2003, 1, { speed: 100, pace: 100 })])
      .when(...ticks(19))
      .then(hit(2, 100, 'bullet', 1), spent(1));
  });

  it('flies over towers, and falls at the end of its range', () => {
    given([shot('bullet', 500, 1, { endX: 620 }), tower('wall', 5, 1), ...imps(700)])
      .when(...ticks(3))
      .then(spent(1));
  });

  it('flies on if its mob has just been killed', () => {
    given([shot('bullet', 500, 1), shot('bullet', 500, 1), mob('imp', 520, 1, { hp: 1 })])
      .ignoring('killed')
      .when('tick')
      .then(hit(3, 100, 'bullet', 1), spent(1));
  });

  it('that pierces hits five mobs, each once', () => {
    given([shot('spike', 500, 1), ...imps(510, 560, 600, 700, 710, 720)])
      .when(...ticks(6))
      .then(...[2, 3, 4, 5, 6].map((id) => hit(id, 100, 'spike', 1)), spent(1));
  });

  it.each([
    ['within a tile and a half', [520, 670, 671], [2, 3]],
    ['up to three', [520, 530, 540, 550], [2, 3, 4]],
  ])('that bursts catches the mobs behind the first: %s', (_how, places, caught) => {
    given([shot('frost', 500, 1), ...imps(...places)])
      .when('tick')
      .then(
        ...caught.flatMap((id) => [hit(id, 200, 'frost', 1), afflicted(id, 'slow', 52)]),
        spent(1),
      );
  });
});

describe('A mob that dodges', () => {
  it('lets a bullet by, to hit the mob behind', () => {
    given([shot('bullet', 500, 1), mob('hare', 520, 1), ...imps(590)])
      .dice({ dodge: [34] })
      .when('tick', 'tick')
      .then({ type: 'dodged', mob: 2, shot: 1 }, hit(3, 100, 'bullet', 1), spent(1));
  });

  it('is hit when its roll fails', () => {
    given([shot('bullet', 500, 1), mob('hare', 520, 1)])
      .dice({ dodge: [35] })
      .when('tick')
      .then(hit(2, 100, 'bullet', 1), spent(1));
  });

  it.each([
    ['a spike', 'spike', {}],
    ['while slowed', 'bullet', under('slow')],
    ['while stunned', 'bullet', under('stun')],
  ])('cannot dodge %s', (_what, projectile, changes) => {
    given([shot(projectile, 500, 1), mob('hare', 520, 1, changes)])
      .ignoring('paced', 'spent')
      .when('tick')
      .then(hit(2, 100, projectile, 1));
  });
});

describe('A mob that deflects', () => {
  it('sends a bullet back at the towers', () => {
    given([shot('bullet', 600, 1), mob('scorpion', 620, 1), tower('wall', 4, 1)])
      .dice({ deflect: [39] })
      .when(...ticks(3))
      .then(
        { type: 'deflected', mob: 2, shot: 1, endX: 120 },
        towerHit(3, 100, 'bullet', 1),
        spent(1),
      );
  });

  it('cannot while stunned', () => {
    given([shot('bullet', 600, 1), mob('scorpion', 620, 1, { ...under('stun'), pace: 0 })])
      .when('tick')
      .then(hit(2, 50, 'bullet', 1), spent(1));
  });
});

describe("A mob's shot", () => {
  const rock = (velocity) => shot('rock', 1500, 1, { velocity, endX: 0 });

  it.each([-90, -5000])('hits the first tower that is not buried, at a speed of %i', (speed) => {
    const game = given([
      rock(speed),
      tower('wall', 5, 1),
      tower('wall', 6, 1),
      tower('mine', 7, 1),
    ]);
    game.when(...ticks(10)).then(towerHit(3, 100, 'rock', 1), spent(1));
    expect(game.state.towers.map(({ hp }) => hp)).toEqual([1500, 1400, 10]);
  });

  it('destroys a tower at no health, and the next shot flies on', () => {
    given([rock(-5000), rock(-5000), tower('wall', 6, 1, { hp: 100 })])
      .when('tick')
      .then(towerHit(3, 100, 'rock', 1), { type: 'towerDestroyed', tower: 3 }, spent(1), spent(2));
  });
});
