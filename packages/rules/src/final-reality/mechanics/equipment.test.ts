import { describe, expect, it } from 'vitest';
import { equipped, hit, queued, stowed, turnBegan } from '../testing/events.ts';
import { enemy, given, givenCamp, hero } from '../testing/given.ts';

const party = [hero('knight', 'sabre'), hero('thief', 'dirk', { at: 90 })];
const armed = () => given(party, [enemy()], { inventory: ['greataxe', 'wand'] });

describe('Equipping', () => {
  it('is free, keeps the turn, and returns the old weapon to the inventory', () => {
    const { state } = armed()
      .when('equip 1 greataxe')
      .then(stowed('hero1', 'sabre'), equipped('hero1', 'greataxe'));
    expect(state).toMatchObject({ active: 'hero1', time: 0, inventory: ['wand', 'sabre'] });
  });

  it("changes the hero's attack and weight", () => {
    armed()
      .when('equip 1 greataxe')
      .when('attack 1')
      .then(hit('hero1', 'enemy1', 65, 135), queued('hero1', 28, 0), turnBegan('hero1', 28));
  });

  it('bare hands only puts the weapon away', () => {
    armed()
      .when('equip 1 hands')
      .then(stowed('hero1', 'sabre'))
      .when('equip 1 sabre')
      .then(equipped('hero1', 'sabre'));
  });

  it('is open to every living hero outside a battle', () => {
    givenCamp(party).when('equip 2 kris').then(stowed('hero2', 'dirk'), equipped('hero2', 'kris'));
  });

  it.each([
    ['equip 1 wand', 'The Knight cannot use the Wand, only swords, axes and knives.'],
    ['equip 1 dirk', 'The Dirk is not in the inventory.'],
    ['equip 1 moonblade', 'The Moonblade is not in the inventory.'],
    ['equip 1 sabre', 'Knight is fighting with that already.'],
    ['equip 2 hands', 'It is the turn of Knight.'],
    ['equip 3 greataxe', 'No hero stands in place 3.'],
  ])('"%s" is refused: %s', (command, reason) => {
    armed().when(command).thenRefused(reason);
  });
});

describe('Of a sword, an axe, a knife, a bow and a staff', () => {
  const inventory = ['sabre', 'hatchet', 'dirk', 'shortbow', 'wand'];

  it.each([
    ['knight', ['sabre', 'hatchet', 'dirk']],
    ['engineer', ['hatchet', 'shortbow']],
    ['thief', ['sabre', 'dirk', 'shortbow']],
    ['black-mage', ['dirk', 'wand']],
    ['white-mage', ['wand']],
  ])('the %s equips only %j', (heroClass, allowed) => {
    for (const weapon of inventory) {
      const tried = given([hero(heroClass)], [enemy()], { inventory }).when(`equip 1 ${weapon}`);
      if (allowed.includes(weapon)) {
        tried.then(equipped('hero1', weapon));
      } else {
        tried.thenRefused(/cannot use/);
      }
    }
  });
});
