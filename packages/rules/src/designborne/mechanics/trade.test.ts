import type { DiceScript } from '@runelog/lab/testing';
import { describe, expect, it } from 'vitest';
import type { Event } from '../events.ts';
import type { Pile } from '../state.ts';
import { enemyMissed, turnEnded, waited } from '../testing/events.ts';
import { FIRST, given } from '../testing/given.ts';

interface Purse {
  runes: number;
  inventory: Pile;
}

const wallet = (runes: number, inventory: Pile = {}): Purse => ({ runes, inventory });

/** Asserts that the deal gives this one event, takes one turn, and leaves the player with `after`. */
function expectDeal(before: Purse, command: string, dice: DiceScript, event: Event, after: Purse) {
  const { player } = given('@ඞ', before).dice(dice).when(command).then(event, turnEnded()).state;
  expect(wallet(player.runes, player.inventory)).toEqual(after);
}

describe.each([
  { item: 'vial', deal: 'fair', price: 100, label: 'vial-surcharge', roll: 25 },
  { item: 'vial', deal: 'surcharge', price: 150, label: 'vial-surcharge', roll: 24 },
  { item: 'flask', deal: 'fair', price: 75, label: 'flask-discount', roll: 10 },
  { item: 'flask', deal: 'discount', price: 60, label: 'flask-discount', roll: 9 },
  { item: 'broadsword', deal: 'fair', price: 250, label: 'broadsword-swindle', roll: 5 },
  { item: 'knife', deal: 'fair', price: 300, label: 'knife-surcharge', roll: 5 },
  { item: 'knife', deal: 'surcharge', price: 900, label: 'knife-surcharge', roll: 4 },
] as const)('Buying a $item on a roll of $roll', ({ item, deal, price, label, roll }) => {
  const dice = { [label]: [roll] };
  const bought: Event = { type: 'bought', item, price, deal };

  it(`costs ${price}`, () => {
    expectDeal(wallet(price + 7), `buy ${item}`, dice, bought, wallet(7, { [item]: 1 }));
  });

  it('succeeds with the exact balance', () => {
    expectDeal(wallet(price), `buy ${item}`, dice, bought, wallet(0, { [item]: 1 }));
  });

  it('fails one rune short, and costs only the turn', () => {
    const failed: Event = { type: 'purchaseFailed', item, price, deal };
    expectDeal(wallet(price - 1), `buy ${item}`, dice, failed, wallet(price - 1));
  });
});

describe('The broadsword swindle, on a roll under 5', () => {
  const dice = { 'broadsword-swindle': [4] };

  it.each([250, 600])('takes 250 of %i runes and gives no sword', (runes) => {
    const swindled: Event = { type: 'purchaseSwindled', item: 'broadsword', price: 250 };
    expectDeal(wallet(runes), 'buy broadsword', dice, swindled, wallet(runes - 250));
  });

  it('takes nothing from a wallet of 249', () => {
    const failed: Event = { type: 'purchaseFailed', item: 'broadsword', price: 250, deal: 'fair' };
    expectDeal(wallet(249), 'buy broadsword', dice, failed, wallet(249));
  });
});

describe('Buying', () => {
  it('never empties the stock, and rolls each price afresh', () => {
    const { state } = given('@ඞ', { runes: 5000 })
      .dice({ 'vial-surcharge': [0, ...Array(29).fill(99)] })
      .when(...Array(30).fill('buy vial'));
    expect(state.player).toMatchObject({ runes: 1950, inventory: { vial: 30 } });
  });

  it('cannot be paid for with runes that are carried but not banked', () => {
    const purse = wallet(0, { runes: 500 });
    const failed: Event = { type: 'purchaseFailed', item: 'vial', price: 100, deal: 'fair' };
    expectDeal(purse, 'buy vial', { 'vial-surcharge': 99 }, failed, purse);
  });

  it.each(['hammer', 'bloodberry', 'key', 'runes'])('is not possible for: %s', (item) => {
    given('@ඞ', { runes: 9999 })
      .when(`buy ${item}`)
      .thenRefused(/has no .* for sale/);
  });
});

describe('Selling', () => {
  it.each([
    { item: 'vial', deal: 'fair', price: 35, dice: { 'vial-bonus': [10] } },
    { item: 'vial', deal: 'bonus', price: 70, dice: { 'vial-bonus': [9] } },
    { item: 'flask', deal: 'fair', price: 25, dice: { 'flask-swindle': [50] } },
    { item: 'knife', deal: 'fair', price: 175, dice: { 'knife-swindle': [10] } },
    { item: 'broadsword', deal: 'fair', price: 100, dice: {} },
    { item: 'bloodberry', deal: 'fair', price: 10, dice: {} },
    { item: 'hammer', deal: 'fair', price: 250, dice: {} },
  ] as const)('one $item earns $price with the dice $dice', ({ item, deal, price, dice }) => {
    const sold: Event = { type: 'sold', item, price, deal };
    const after = wallet(price + 7, { [item]: 1 });
    expectDeal(wallet(7, { [item]: 2 }), `sell ${item}`, dice, sold, after);
  });

  it('a flask earns nothing on a roll under 50, and the flask is gone', () => {
    const swindled: Event = { type: 'saleSwindled', item: 'flask', taken: 0 };
    const dice = { 'flask-swindle': [49] };
    expectDeal(wallet(40, { flask: 1 }), 'sell flask', dice, swindled, wallet(40));
  });

  it.each([
    { runes: 500, taken: 175, left: 325 },
    { runes: 175, taken: 175, left: 0 },
    { runes: 174, taken: 174, left: 0 },
    { runes: 0, taken: 0, left: 0 },
  ])(
    'a knife on a roll under 10 loses it, and $taken of $runes runes',
    ({ runes, taken, left }) => {
      const swindled: Event = { type: 'saleSwindled', item: 'knife', taken };
      const dice = { 'knife-swindle': [9] };
      expectDeal(wallet(runes, { knife: 1 }), 'sell knife', dice, swindled, wallet(left));
    },
  );

  it('never empties the purse of the traveller', () => {
    const { state } = given('@ඞ', { inventory: { hammer: 30 } }).when(
      ...Array(30).fill('sell hammer'),
    );
    expect(state.player.runes).toBe(7500);
  });

  it.each(['key', 'runes'])('is not possible for: %s', (item) => {
    given('@ඞ', { inventory: { [item]: 2 } })
      .when(`sell ${item}`)
      .thenRefused(/will not buy/);
  });

  it('needs the item', () => {
    given('@ඞ').when('sell vial').thenRefused('You carry no Healing Vial.');
  });
});

describe('The traveller', () => {
  const stocked = wallet(500, { bloodberry: 1 });

  it('trades with a diagonal neighbour', () => {
    given(['@.', '.ඞ'], stocked)
      .when('sell bloodberry')
      .then({ type: 'sold', item: 'bloodberry', price: 10, deal: 'fair' }, turnEnded());
  });

  it.each(['buy vial', 'sell bloodberry'])(
    'refuses %s from afar or from another map',
    (command) => {
      given('@.ඞ', stocked)
        .when(command)
        .thenRefused(/next to the traveller/);
      given('@.', { ...stocked, map: 'village', elsewhere: { woods: '.ඞ' } })
        .when(command)
        .thenRefused(/next to the traveller/);
    },
  );

  it('stays where he is', () => {
    const { state } = given('@..ඞ.').when('wait').then(waited, turnEnded());
    expect(state.traveller).toEqual({ map: 'woods', x: 3, y: 0 });
  });

  it('is no shield: enemies act after a failed purchase', () => {
    given('ඞ@t')
      .dice({ 'vial-surcharge': 99, 'enemy-hit': 99 })
      .when('buy vial')
      .then(
        { type: 'purchaseFailed', item: 'vial', price: 100, deal: 'fair' },
        enemyMissed(FIRST),
        turnEnded(),
      );
  });
});
