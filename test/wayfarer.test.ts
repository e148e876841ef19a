import { readdirSync } from 'node:fs';
import { wayfarer } from '@runelog/rules';
import { describe, expect, it } from 'vitest';
import { stateOf } from '../packages/rules/src/wayfarer/testing/given.ts';
import { workspace } from './support/command.ts';
import { KEYS, openRunelog } from './support/pty.ts';
import { playing } from './support/screens.ts';

const onScreen = (drawing, options) =>
  playing(wayfarer, { from: { state: stateOf(drawing, options), n: 0, key: 0 } });
const times = (count, command) => Array(count).fill(command);
const holding = (kind) => ({ items: [{ id: 90, kind }] });
const marking = (...cells) => ({ threat: { item: 'maul', cells, landsOn: 1 } });

describe('the board', () => {
  it('shows what is in sight, dims what is remembered, and hides the rest', async () => {
    const game = onScreen('@..#..w', { dormant: true });
    await game.press('z');
    expect(game.screen()).toContain('@..#···');
    expect(game.screen()).not.toContain('Wolf');
    const fresh = onScreen('@..#..?', { unseen: true, loot: [{ gold: 5 }] });
    await fresh.press('z');
    expect(fresh.screen()).toMatch(/@\.\.#\n/);
  });

  it('marks an announced attack by glyph, and asks before a step into it', async () => {
    const game = onScreen('@..O', { enemies: [marking({ x: 1, y: 0 }, { x: 2, y: 0 })] });
    expect(game.screen()).toContain('@XXO');
    await game.press('right');
    expect(game.screen()).toMatch(/A blow of \d+ is about to fall there/);
    await game.press('n');
    expect(game.commands()).toEqual([]);
  });

  it('has a stand-in for every glyph where only ASCII can be shown', async () => {
    const game = playing(wayfarer, { seed: '1', options: { kit: 'warden', size: 'small' } });
    await game.press('o', 'o');
    const [board] = game.frame(undefined, true).toText().split('? help');
    expect(board).toMatch(/^[ ->@-~\n]+$/);
  });
});

describe('a fight', () => {
  it('takes a click anywhere in the area aimed at, or on the item again', async () => {
    for (const second of [/(?<=\.{5})s/, /a Oil Flask/]) {
      const game = onScreen('@.....s', { items: ['oil'] });
      await game.click('Oil Flask', second);
      expect(game.commands()).toEqual(['use oil 5 0']);
    }
  });

  it('is aimed by a key, with the damage foretold, and shows the cooldown', async () => {
    const game = onScreen('@...s', { items: ['sword', 'firewand'] });
    await game.press('s');
    expect(game.screen()).toContain('Spider 4 east, 14 HP: 9 damage (weak 50%)');
    await game.press('s');
    expect(game.commands()).toEqual(['use firewand 4 0']);
    expect(game.screen()).toContain('Your Fire Wand hits the Spider for 9.');
    expect(game.screen()).toMatch(/s Fire Wand +2/);
  });

  it('offers first the blast that catches the most', async () => {
    const game = onScreen('@..b.b', { items: ['oil'] });
    await game.press('a', 'enter');
    expect(game.commands()).toEqual(['use oil 4 0']);
  });

  it('leaps to a chosen cell', async () => {
    const game = onScreen('.....@b', { items: ['blinkstone'] });
    await game.press('a', 'tab', 'enter');
    expect(game.commands()).toEqual(['use blinkstone -5 0']);
  });

  it('is fought by Tab, which shoots, waits to reload, and strikes up close', async () => {
    const game = onScreen('@..b', { items: ['sword', 'sling'], enemies: [{ hp: 99, maxHp: 99 }] });
    await game.press('tab', 'tab', 'tab');
    expect(game.commands()).toEqual(['use sling 3 0', 'wait', 'attack east']);
  });

  it('is not fought by Tab from a marked cell', async () => {
    const game = onScreen('.@O', { items: ['sword'], enemies: [marking({ x: 1, y: 0 })] });
    await game.press('tab');
    expect([game.commands(), game.screen()]).toEqual([[], expect.stringContaining('Step aside!')]);
  });

  it('is fought by mouse: a loadout, an enemy, an item and its target', async () => {
    const game = onScreen('@.....b', { loadouts: [['sword'], ['bow', 'net']] });
    await game.click('2: Longbow', /(?<=@\.+)b/);
    expect(game.screen()).toMatch(/Switch to 1: Sword +up to 7 damage/);
    await game.click('Use the Longbow', 's Net', /(?<=@\.+)b/);
    expect(game.commands()).toEqual(['switch 2', 'use bow 5 0', 'use net 4 0']);
  });

  it("begins with a look, which tells an enemy's ways, defences and each drop rate", async () => {
    const game = onScreen('@...s');
    await game.press('x', 'tab');
    expect(game.screen().replace(/\s+/g, ' ')).toMatch(
      /Nets you.* Weak to fire 50%, immune to poison.* Net 25%, Venom Dagger 20%, Snare Charm 15%/,
    );
  });

  it('ends, when it is lost, with the statistics', async () => {
    const game = onScreen('@w', { player: { hp: 1 } });
    await game.press('z');
    expect(game.screen()).toMatch(/YOU DIED.*Killed by a Wolf in Testmere.*Score.*Enemies slain/s);
  });
});

describe('items', () => {
  it('show their name over the player on pick-up', async () => {
    const game = onScreen([`${'.'.repeat(20)}`, '........@?..........'], {
      loot: [holding('maul')],
    });
    await game.app.press('right');
    expect(game.screen()).toMatch(/\) Maul .*\n.*@/);
    await game.settle();
    expect(game.screen()).toContain('You now have the Maul (uncommon).');
  });

  it('on the ground show their numbers beside those of what is equipped', async () => {
    const game = onScreen('@..?', { items: ['sword', 'bow'], loot: [holding('crossbow')] });
    await game.press('x', 'tab', 'enter');
    expect(game.screen()).toMatch(/Crossbow +Your Longbow.*\n.*Damage +14 ranged +8 ranged/);
  });

  it('go in and out of each loadout by key and by mouse', async () => {
    const game = onScreen('@', { items: ['leather'], spare: ['mail'] });
    await game.press('i');
    expect(game.screen()).toMatch(/Armour +\+2 +\+1 -> \+3/);
    await game.press('1', '3');
    expect(game.screen()).toMatch(/Chain Mail +Uncommon {2}1 - 3/);
    await game.click('Leather Coat  ', 'Put in loadout 2', 'Take out of loadout 1');
    expect(game.state().player.loadouts).toEqual([['mail'], ['leather'], ['mail']]);
  });

  it('are bought by walking into the shop, whose rows stay put', async () => {
    const game = onScreen('@$', { stock: ['bow', 'net'], player: { gold: 70 } });
    await game.press('right', 'enter');
    expect(game.screen()).toMatch(/Longbow +sold out/);
    await game.press('enter');
    expect([game.commands(), game.state().player.gold]).toEqual([['buy bow'], 40]);
  });

  it('are not sold out of a loadout without a question', async () => {
    const game = onScreen('@$', { items: ['sword'] });
    await game.press('right', 's', 'enter');
    expect(game.screen()).toContain('The Sword is in a loadout. Sell it?');
    await game.press('y');
    expect(game.commands()).toEqual(['sell sword']);
  });
});

describe('journeys', () => {
  it('explore, gather loot, stop for a new item, and end when all is seen', async () => {
    const loot = [{ gold: 7 }, holding('bow')];
    const game = onScreen(`@..?......?${'.'.repeat(15)}`, { unseen: true, loot });
    await game.press('z', 'o');
    expect([game.state().player.x, game.state().player.gold]).toEqual([10, 7]);
    expect(game.screen()).toContain('You have a new item to equip.');
    await game.press('o');
    expect(game.screen()).toContain('You have seen it all.');
  });

  it('go where the board is clicked, and stop when an enemy comes into sight', async () => {
    const game = onScreen('@..........w..?', { dormant: true, loot: [{ gold: 1 }] });
    await game.click('$');
    expect(game.commands()).toEqual(times(4, 'move east'));
    expect(game.screen()).toContain('A Wolf is in sight (7 east).');
  });

  it('go to the healer, and rest gives back all but the wounds', async () => {
    const game = onScreen('@....!', { player: { hp: 30, wounds: 6, gold: 9 } });
    await game.press('R');
    expect(game.state().player.hp).toBe(44);
    await game.click('♥');
    await game.click('Be healed');
    expect(game.state().player).toMatchObject({ x: 4, hp: 50, gold: 3 });
  });

  it('are made from the world map, which leaves nothing in the log', async () => {
    const game = playing(wayfarer, { seed: '1', options: { kit: 'ranger', size: 'small' } });
    await game.press('up', 'up', 'up', 'm', 'left', 'escape', 'm');
    expect(game.commands()).toEqual(times(3, 'move north'));
    await game.click(/(?<=.{20})⌂/);
    expect(game.commands().slice(3)).toEqual(times(3, 'move south'));
    expect(game.screen()).toContain('HP');
  });

  it('lead through the altar, after a question, to a new world', async () => {
    const game = onScreen('@...&', { state: { templeWon: true } });
    await game.press('>', '>');
    expect(game.screen()).toContain('There is no way back to Testmere');
    await game.press('Y');
    expect(game.screen()).toContain('WORLD 2 OF 3');
  });
});

describe('in a terminal', () => {
  it('a character is created, equipped, saved, resumed and deleted', async () => {
    const space = workspace();
    const saves = () => readdirSync(space.path('home/saves/wayfarer'));
    const first = openRunelog(space, '');
    await first.click('Play Wayfarer');
    await first.click('New game', '(type one)');
    await first.type(`Isolde${KEYS.down}${KEYS.right}`, 'Ranger');
    await first.type(KEYS.enter, /^Isolde.*\nHP +48\/48/);
    await first.type('i', 'Inventory');
    await first.type('3', /Venom Dagger +Common {2}- 2 3/);
    await first.type('qr', /> r 3: Venom Dagger/);
    await first.type('q', 'Paused');
    await first.click(/(?<=s\) )Save/, /saved/i);
    await first.click(/(?<=q\) )Save and exit/);
    expect([await first.exited, saves()]).toEqual([0, [expect.stringContaining('Isolde')]]);

    const second = openRunelog(space, 'play wayfarer');
    await second.click('Isolde');
    await second.click('Resume', /> r 3: Venom Dagger.*\n\) a Venom Dagger/);
    await second.type('q', 'Paused');
    await second.type('t');
    await second.click('Play Wayfarer', '1 save');
    await second.click('Isolde');
    await second.click('Delete', 'Are you sure?');
    await second.click('Yes', 'Isolde is deleted.');
    expect(saves()).toEqual([]);
  });

  it('line mode explores, fights and changes loadouts in words', () => {
    const lines = ['explore', 'explore', 'explore', 'loadout-2', 'inventory', '1', '3', 'look'];
    const { stdout } = workspace().runelog('play wayfarer --seed 1 --plain', lines.join('\n'));
    expect(stdout).toMatch(/is in sight.*You switch to loadout 2 \(Sling\)/s);
    expect(stdout).toMatch(/item-2 Sling.*Loadout 3: Sword\..*Temple: \d+ (north|south)/s);
  });
});

it('line mode takes items by the names that it shows', () => {
  const space = workspace();
  const state = stateOf('@...s', { items: ['firewand', 'mail'] });
  space.write('start.json', JSON.stringify(state));
  const lines = 'equip Chain Mail 3\nuse fire wand\n1\n';
  space.runelog('play wayfarer --state start.json --log run.jsonl', lines);
  expect(space.runelog('log run.jsonl --commands').stdout).toMatch(
    /\nequip mail 3\nuse firewand \d 0\n$/,
  );
});
