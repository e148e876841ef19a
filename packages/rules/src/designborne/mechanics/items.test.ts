import { describe, expect, it } from 'vitest';
import type { ItemKind } from '../state.ts';
import { PLAYER_ID } from '../state.ts';
import { rested, turnEnded, walked } from '../testing/events.ts';
import { given } from '../testing/given.ts';

const taken = (item: ItemKind, count = 1) => ({ type: 'itemTaken', item, count }) as const;
const dropped = (item: ItemKind, count = 1) => ({ type: 'itemDropped', item, count }) as const;
const used = (item: ItemKind, count = 1) => ({ type: 'itemUsed', item, count }) as const;

function healed(amount: number, cause: 'vial' | 'puddle') {
  return { type: 'healed', target: PLAYER_ID, amount, cause } as const;
}

function refreshed(amount: number, cause: 'flask' | 'puddle') {
  return { type: 'staminaRestored', amount, cause } as const;
}

describe('Taking', () => {
  it.each([
    ['1', 'broadsword'],
    ['>', 'knife'],
    ['P', 'hammer'],
    ['a', 'vial'],
    ['u', 'flask'],
    ['*', 'bloodberry'],
    ['-', 'key'],
  ] as const)('a %s puts a %s in the inventory', (glyph, item) => {
    const { state } = given(`@${glyph}`)
      .when('move east', `take ${item}`)
      .then(walked(1, 0), turnEnded(1), taken(item), turnEnded(2));
    expect(state.player.inventory).toEqual({ [item]: 1 });
    expect(state.maps.woods.items).toEqual({});
  });

  it('lifts one item from a pile', () => {
    const { state } = given('@', { underfoot: { vial: 3, key: 1 }, inventory: { vial: 1 } })
      .when('take vial')
      .then(taken('vial'), turnEnded());
    expect(state.player.inventory).toEqual({ vial: 2 });
    expect(state.maps.woods.items).toEqual({ '0,0': { vial: 2, key: 1 } });
  });

  it('does not reach the next cell', () => {
    given('@a').when('take vial').thenRefused('You see no Healing Vial here.');
  });
});

describe('Dropping', () => {
  it("lays one item on the player's cell", () => {
    const { state } = given('.@', { inventory: { flask: 2 }, underfoot: { key: 1 } })
      .when('drop flask')
      .then(dropped('flask'), turnEnded());
    expect(state.player.inventory).toEqual({ flask: 1 });
    expect(state.maps.woods.items).toEqual({ '1,0': { key: 1, flask: 1 } });
  });

  it('needs the item', () => {
    given('@').when('drop key').thenRefused('You carry no Old Key.');
  });

  it('is allowed for a spare key, but not for the last', () => {
    given('@', { inventory: { key: 2 } })
      .when('drop key')
      .then(dropped('key'), turnEnded())
      .when('drop key')
      .thenRefused(/last Old Key/);
  });
});

describe('Runes', () => {
  it('are taken as a whole heap in one turn, and reach the wallet only when used in another', () => {
    const world = given('@$', { runes: 7, inventory: { runes: 25 } }).when('move east');
    world.when('take runes').then(taken('runes', 50), turnEnded(2));
    expect(world.state.player).toMatchObject({ runes: 7, inventory: { runes: 75 } });
    world
      .ignoring('weatherChanged')
      .when('use runes')
      .then(used('runes', 75), { type: 'runesBanked', amount: 75 }, turnEnded(3));
    expect(world.state.player.runes).toBe(82);
    expect(world.state.player.inventory).toEqual({});
  });

  it.each(['use runes', 'drop runes'])('in the wallet or on the ground cannot serve %s', (text) => {
    given('@', { runes: 100, underfoot: { runes: 50 } })
      .when(text)
      .thenRefused('You carry no Runes.');
  });
});

describe('A Healing Vial', () => {
  it.each([
    { hp: 1, maxHp: 150, amount: 15 },
    { hp: 1, maxHp: 155, amount: 15 },
    { hp: 1, maxHp: 160, amount: 16 },
    { hp: 146, maxHp: 150, amount: 4 },
  ])('heals $amount at $hp of $maxHp HP, and is used up', ({ hp, maxHp, amount }) => {
    const { state } = given('@', { hp, maxHp, inventory: { vial: 2 } })
      .when('use vial')
      .then(used('vial'), healed(amount, 'vial'), turnEnded());
    expect(state.player).toMatchObject({ hp: hp + amount, inventory: { vial: 1 } });
  });

  it('is wasted at full HP', () => {
    given('@', { inventory: { vial: 1 } })
      .when('use vial')
      .then(used('vial'), turnEnded());
  });
});

describe('A Refreshing Flask', () => {
  it('restores a fifth of maximum stamina, and no HP', () => {
    const { state } = given('@', { hp: 1, stamina: 10, inventory: { flask: 1 } })
      .when('use flask')
      .then(used('flask'), refreshed(40, 'flask'), rested, turnEnded());
    expect(state.player.stamina).toBe(52);
  });

  it('stops at the maximum', () => {
    given('@', { stamina: 190, inventory: { flask: 1 } })
      .when('use flask')
      .then(used('flask'), refreshed(10, 'flask'), turnEnded());
  });
});

describe('A Bloodberry', () => {
  it('adds 5 to maximum HP for good, each time, and heals nothing', () => {
    const eaten = [used('bloodberry'), { type: 'maxHpRaised', amount: 5 } as const];
    const { state } = given('@', { hp: 100, inventory: { bloodberry: 2 } })
      .ignoring('turnEnded', 'waited', 'weatherChanged')
      .when('use bloodberry', 'use bloodberry', ...Array(10).fill('wait'))
      .then(...eaten, ...eaten);
    expect(state.player).toMatchObject({ hp: 100, maxHp: 160 });
  });
});

describe('Using', () => {
  it.each(['vial', 'flask', 'bloodberry'])('a %s needs it to be taken first', (item) => {
    given('@', { underfoot: { [item]: 1 } })
      .when(`use ${item}`)
      .thenRefused(/^You carry no /);
  });

  it.each(['broadsword', 'knife', 'hammer', 'key'])('a %s is refused', (item) => {
    given('@', { inventory: { [item]: 1 } })
      .when(`use ${item}`)
      .thenRefused(/not something to consume/);
  });
});

describe('A puddle', () => {
  const drank = { type: 'drank' } as const;

  it.each(['village', 'burialGround', 'woods', 'bossRoom'] as const)(
    'in the %s gives 1 HP and a hundredth of maximum stamina, and never runs dry',
    (map) => {
      const sip = [drank, healed(1, 'puddle'), refreshed(2, 'puddle'), rested];
      const drawing = map === 'bossRoom' ? '@#Y' : '@';
      const { state } = given(drawing, { map, under: { '@': '~' }, hp: 10, stamina: 10 })
        .when('drink', 'drink')
        .then(...sip, turnEnded(1), ...sip, turnEnded(2));
      expect(state.player).toMatchObject({ hp: 12, stamina: 18 });
      expect(state.player.inventory).toEqual({});
    },
  );

  it('gives nothing beyond the maximum', () => {
    given('@', { under: { '@': '~' } })
      .when('drink')
      .then(drank, turnEnded());
  });

  it('cannot be drunk from next door', () => {
    given(['~~~', '~@~', '~~~'], { hp: 1 })
      .when('drink')
      .thenRefused(/stand in a puddle/);
  });
});
