import { describe, expect, it } from 'vitest';
import { alerted, gained, healed, hit, moved, used, waited } from '../testing/events.ts';
import { atPractice, FIRST, given, SECOND, THIRD } from '../testing/given.ts';

const firstHit = (played) => played.events.find(({ type }) => type === 'damaged').amount;

describe('An attack', () => {
  it('with no weapon is a punch of 3', () => {
    atPractice('@w')
      .when('attack east')
      .then(hit(0, FIRST, 'body', 3, 97));
  });

  it('takes the weapon that would hurt that enemy most', () => {
    const items = ['dagger', 'sword'];
    atPractice('@w', { items })
      .when('attack east')
      .then(used(0, 'sword', [1, 0], 2), hit(0, FIRST, 'sword', 8, 92));
    expect(atPractice('@K', { items }).when('attack east').events[0].item).toBe('dagger');
  });

  it('needs an enemy', () => {
    given('@.').when('attack east').thenRefused('There is no enemy there.');
  });

  it.each([
    [[], 9, 12],
    [[], 10, 8],
    [['spyglass'], 29, 12],
    [['spyglass'], 30, 8],
  ])('with %j and a roll of %i deals %i: a critical hit adds half', (more, critical, amount) => {
    const played = atPractice('@w', { items: ['sword', ...more] }).dice({ critical });
    expect(firstHit(played.when('attack east'))).toBe(amount);
  });

  it('on an enemy that is not hunting adds half, and wakes it', () => {
    atPractice('@w', { items: ['sword'], asleep: true })
      .when('attack east')
      .then(used(0, 'sword', [1, 0], 2), hit(0, FIRST, 'sword', 12, 88), alerted(FIRST));
  });

  it.each([
    ['armour of 1 takes 1 off', 'b', ['sword'], {}, 7],
    ['armour of 5 leaves a third', 'K', [], {}, 1],
    ['resistance halves it, and armour of -1 adds 1', 'y', ['sword'], {}, 5],
    ['a passive adds to it', 'w', ['sword', 'fang'], {}, 10],
    ['a drawback takes from it', 'w', ['sword', 'quiver'], {}, 5],
    ['each rank adds a fifth', 'w', ['sword'], { sword: 3 }, 13],
    ['rank raises a benefit', 'w', ['sword', 'fang'], { fang: 3 }, 12],
    ['rank leaves a drawback alone', 'w', ['sword', 'quiver'], { quiver: 3 }, 5],
  ])('is changed: %s', (_title, mark, items, ranks, amount) => {
    expect(firstHit(atPractice(`@${mark}`, { items, ranks }).when('attack east'))).toBe(amount);
  });
});

describe('An active item', () => {
  it('cannot be used again until its cooldown is over', () => {
    atPractice('@..w', { items: ['bow'] })
      .when('use bow 3 0')
      .then(used(0, 'bow', [3, 0], 3), hit(0, FIRST, 'bow', 8, 92))
      .when('use bow 3 0')
      .thenRefused('The Longbow is ready in 1 turn.')
      .when('wait', 'use bow 3 0')
      .then(waited, used(0, 'bow', [3, 0], 5), hit(0, FIRST, 'bow', 8, 84));
  });

  it('is ready a third sooner with the Hourglass', () => {
    const { events } = atPractice('@.w', { items: ['oil', 'hourglass'] }).when('use oil 2 0');
    expect(events[0]).toEqual(used(0, 'oil', [2, 0], 6));
  });

  it.each([
    ['@......w', 'use bow 7 0', 'That is out of range.'],
    ['@#w', 'use bow 2 0', 'You cannot see that cell.'],
    ['@.w', 'use bow 1 0', 'It would hit nobody.'],
    ['@.w', 'use bow 0 0', 'Aim it at another cell.'],
    ['@.w', 'use sling 2 0', 'The Sling is not in your current loadout.'],
    ['@.w', 'use salve 1 0', 'That is not aimed: give 0 0.'],
    ['@.w', 'use salve 0 0', 'There is nothing for it to heal.'],
    ['@~w', 'use blinkstone 1 0', 'You cannot stand there.'],
  ])('on %s, "%s" is refused', (drawing, command, reason) => {
    const options = { items: ['bow', 'salve', 'blinkstone'], spare: ['sling'] };
    given(drawing, options).when(command).thenRefused(reason);
  });

  it.each([
    ['a line runs on to a wall', '@w.w#w', 'crossbow 1 0', [FIRST, SECOND]],
    ['a cross spares corners', '..ww @..w ....', 'blightpot 3 0', [SECOND, THIRD]],
    ['a burst takes corners', '..w.. @..w. .w...', 'blizzard 3 0', [FIRST, SECOND]],
    ['a ring takes neighbours', 'w... .@.w ..w.', 'whirlaxe 0 0', [FIRST, THIRD]],
  ])('has a shape: %s', (_title, drawing, words, targets) => {
    const { events } = atPractice(drawing, { items: [words.split(' ')[0]] }).when(`use ${words}`);
    const blows = events.filter(({ type, by }) => type === 'damaged' && by === 0);
    expect(blows.map(({ target }) => target)).toEqual(targets);
  });

  it('may push, as far as the ground is free', () => {
    atPractice('@w.#', { items: ['staff'] })
      .when('use staff 1 0')
      .then(
        used(0, 'staff', [1, 0], 5),
        hit(0, FIRST, 'staff', 7, 93),
        moved(FIRST, 2, 0, 'pushed'),
      );
  });

  it('may pull', () => {
    atPractice('@...a', { items: ['hook'] })
      .when('use hook 4 0')
      .then(
        used(0, 'hook', [4, 0], 8),
        hit(0, FIRST, 'hook', 6, 94),
        gained(FIRST, 'slowed', 4),
        moved(FIRST, 1, 0, 'pulled'),
      );
  });

  it('may charge up to what it strikes', () => {
    atPractice('@..w.', { items: ['lance'] })
      .when('use lance 3 0')
      .then(used(0, 'lance', [3, 0], 7), hit(0, FIRST, 'lance', 14, 86), moved(0, 2, 0, 'charge'));
  });

  it('may leap over water', () => {
    given('@~~.', { items: ['blinkstone'] })
      .when('use blinkstone 3 0')
      .then(used(0, 'blinkstone', [3, 0], 11), moved(0, 3, 0, 'blink'));
  });

  it('may shield, which leaves a third of a blow', () => {
    given('@w', { items: ['buckler'] })
      .when('use buckler 0 0')
      .then(used(0, 'buckler', [0, 0], 12), gained(0, 'shielded', 5), hit(FIRST, 0, 'body', 2, 48));
  });
});

describe('A passive item', () => {
  it('may heal a share of melee damage', () => {
    atPractice('@w', { items: ['sword', 'leechstone'], player: { hp: 20 } })
      .when('attack east')
      .then(used(0, 'sword', [1, 0], 2), hit(0, FIRST, 'sword', 8, 92), healed(0, 1, 'leech'));
  });

  it('may hurt whoever strikes up close', () => {
    given('@w', { items: ['thornmail'] })
      .when('wait')
      .then(waited, hit(FIRST, 0, 'body', 6, 44, { wounds: 1 }), hit(0, FIRST, 'thorns', 4, 8));
  });
});

describe('The player', () => {
  it('recovers a twentieth each turn while not hunted, but not from wounds', () => {
    given('@', { player: { hp: 42, wounds: 5 } })
      .when('wait', 'wait', 'wait')
      .then(waited, healed(0, 2, 'rest'), waited, healed(0, 1, 'rest'), waited);
    atPractice('@.w', { player: { hp: 10 } })
      .when('wait')
      .then(waited);
  });

  it('is healed by a Salve in a fight, but not of wounds', () => {
    atPractice('@.w', { items: ['salve'], player: { hp: 35, wounds: 5 } })
      .when('use salve 0 0')
      .then(used(0, 'salve', [0, 0], 16), healed(0, 10, 'salve'));
  });

  it('has wounds of half the maximum HP at most', () => {
    given('@w', { player: { hp: 25, wounds: 25 } })
      .when('wait')
      .then(waited, hit(FIRST, 0, 'body', 7, 18));
  });

  it('dies at 0 HP, and then nothing more happens', () => {
    const { state } = given('w@w', { player: { hp: 3 } })
      .when('wait')
      .then(waited, hit(FIRST, 0, 'body', 7, 0, { wounds: 1 }), {
        type: 'playerDied',
        cause: 'wolf',
      });
    expect(state.outcome).toBe('lost');
  });
});
