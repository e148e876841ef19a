import { describe, expect, it } from 'vitest';
import { totalsOf } from '../queries.ts';
import { hit, used } from '../testing/events.ts';
import { atPractice, FIRST, given } from '../testing/given.ts';

const TEN = ['sword', 'bow', 'net', 'oil', 'salve', 'mail', 'fang', 'cloak', 'quiver', 'waders'];
const switched = (loadout) => ({ type: 'loadoutSwitched', loadout });
const bite = (amount, hp) => hit(FIRST, 0, 'body', amount, hp, { wounds: 1 });

describe('A loadout', () => {
  it('takes active and passive items from the inventory, and gives them back', () => {
    const { state } = given('@', { spare: ['bow', 'mail'] })
      .when('equip bow 2', 'equip mail 2', 'equip bow 3', 'unequip bow 2')
      .then(
        { type: 'equipped', item: 'bow', loadout: 2 },
        { type: 'equipped', item: 'mail', loadout: 2 },
        { type: 'equipped', item: 'bow', loadout: 3 },
        { type: 'unequipped', item: 'bow', loadout: 2 },
      );
    expect(state.player.loadouts).toEqual([[], ['mail'], ['bow']]);
    expect(Object.keys(state.player.inventory)).toEqual(['bow', 'mail']);
  });

  it('takes a tenth item, and refuses an eleventh', () => {
    given('@', { items: TEN.slice(0, 9), spare: ['waders', 'plate'] })
      .when('equip waders 1', 'equip plate 1')
      .thenRefused('A loadout holds 10 items at most.');
  });

  it.each([
    ['equip bow 1', 'You have no Longbow.'],
    ['equip sword 1', 'The Sword is already in loadout 1.'],
    ['equip sword 4', 'The loadouts are 1, 2 and 3.'],
    ['unequip sword 2', 'The Sword is not in loadout 2.'],
    ['unequip sword 0', 'The loadouts are 1, 2 and 3.'],
    ['switch 1', 'You are already using loadout 1.'],
    ['switch -1', 'The loadouts are 1, 2 and 3.'],
  ])('refuses "%s"', (command, reason) => {
    given('@', { items: ['sword'] })
      .when(command)
      .thenRefused(reason);
  });

  it('counts only while it is the current one', () => {
    const played = given('@', { loadouts: [['leather'], ['mail', 'fang']] });
    expect(totalsOf(played.state.player)).toEqual({ armour: 1 });
    expect(totalsOf(played.when('switch 2').state.player)).toEqual({
      armour: 2,
      melee: 25,
      ranged: -60,
      resistLightning: -30,
    });
  });

  it('is changed for free in peace, and for a turn an item while hunted', () => {
    expect(given('@', { spare: ['mail'] }).when('equip mail 1').state.turn).toBe(1);
    given('@w', { spare: ['mail'] })
      .when('equip mail 1', 'unequip mail 1')
      .then(
        { type: 'equipped', item: 'mail', loadout: 1 },
        bite(5, 45),
        { type: 'unequipped', item: 'mail', loadout: 1 },
        bite(7, 38),
      );
  });
});

describe('Switching', () => {
  it('takes a turn, and does not heal', () => {
    given('@w', { loadouts: [[], ['plate']], player: { hp: 20 } })
      .when('switch 2')
      .then(switched(2), bite(4, 16));
  });

  it('resets no cooldown', () => {
    atPractice('@.w', { loadouts: [['crossbow'], ['crossbow']] })
      .when('use crossbow 2 0', 'switch 2')
      .then(used(0, 'crossbow', [2, 0], 7), hit(0, FIRST, 'crossbow', 14, 86), switched(2))
      .when('use crossbow 2 0')
      .thenRefused('The Crossbow is ready in 4 turns.');
  });
});
