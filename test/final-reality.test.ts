import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { finalReality } from '@runelog/rules';
import { describe, expect, it } from 'vitest';
import { actionsToWin } from '../packages/rules/src/final-reality/testing/actions.ts';
import { battle, enemy, hero } from '../packages/rules/src/final-reality/testing/given.ts';
import { ROOT, workspace } from './support/command.ts';
import { KEYS, openRunelog } from './support/pty.ts';
import { playing } from './support/screens.ts';
import { testTools } from './support/tools.ts';

const WON = join(ROOT, 'replays/final-reality/won-with-heavy-weapons-and-spells.jsonl');
const LOST = join(ROOT, 'replays/final-reality/lost-to-poison-and-paralysis.jsonl');
const NEW_GAME = 'play final-reality --seed 2 --log run.jsonl';

const onScreen = (...world) =>
  playing(finalReality, { from: { state: battle(...world), n: 0, key: 0 } });
const trio = [enemy({ kind: 'bat', hp: 20 }), enemy({ kind: 'wolf' }), enemy({ kind: 'crab' })];
const knightAgainst = (enemies) =>
  onScreen([hero('knight', 'sabre')], enemies, { inventory: ['wand', 'greataxe', 'dirk'] });

describe('on screen', () => {
  it('the start screen picks the party, by key and by mouse, and waits for Start', async () => {
    const game = playing(finalReality, { seed: '1' });
    expect(game.screen()).toMatch(
      /\[Enter Start\] \[e Equipment\] \[Left\] \[Right\] \[X Exit\] ?\n.*$/,
    );
    await game.press('left', 'tab');
    await game.click(/Thief +130/, 'Engineer', 'Start]');
    expect(game.commands()).toEqual(['recruit 4 knight', 'recruit 2 engineer', 'start']);
  });

  it('Left and Right wrap around the living enemies, and are not logged', async () => {
    const game = knightAgainst(trio);
    await game.press('left', 'enter', 'right', 'enter');
    await game.press('enter', 'left', 'enter', 'right', 'enter');
    expect(game.commands()).toEqual(['attack 3', 'attack 1', 'attack 2', 'attack 3', 'attack 2']);
  });

  it('each enemy shows what the blow would deal, and a click selects it and then attacks', async () => {
    const game = knightAgainst([trio[0], enemy({ kind: 'crab', defence: 30 })]);
    expect(game.screen()).toMatch(/▼ -29 KO +-4\b/);
    await game.click('Crab');
    expect([game.screen(), game.commands()]).toEqual([expect.stringMatching(/▼ -4\b/), []]);
    await game.click('defence 30');
    expect(game.commands()).toEqual(['attack 2']);
  });

  it('Equipment opens and closes the inventory, and the queue tries each weapon on', async () => {
    const game = knightAgainst([enemy({ at: 10 })]);
    await game.click('Equipment]');
    expect(game.screen()).toMatch(/► Knight +\+7 .*\nx Goblin +\+10/);
    await game.click('Right]');
    expect(game.screen()).toMatch(/x Goblin +\+10 .*\n► Knight +\+28/);
    await game.click('Equipment]');
    expect([game.screen().includes('Greataxe'), game.commands()]).toEqual([false, []]);
  });

  it('the queue starts with whoever acts now', () => {
    expect(knightAgainst(trio).screen()).toMatch(/^Turns.*\n@ Knight +now/);
  });

  it('a small window drops the sidebar, and a smaller one asks for room', () => {
    const shown = (columns, rows) => knightAgainst(trio).frame({ columns, rows }).toText();
    expect(shown(60, 20)).toMatch(/Bat.*Wolf.*Crab[\s\S]*Knight/);
    expect(shown(60, 20)).not.toMatch(/Turns|Enlarge/);
    expect(shown(40, 12)).toContain('Enlarge this window to see it all');
  });

  it('a failed Equip buzzes and leaves the inventory open, and a good one closes it', async () => {
    const game = knightAgainst(trio);
    await game.press('e', 'left', 'enter');
    expect(game.screen()).toMatch(/cannot use the Wand[\s\S]*\[Enter Equip\]/);
    expect([game.buzzes(), game.state().fighters.hero1.weapon]).toEqual([1, 'sabre']);
    await game.press('right', 'enter');
    expect(game.screen()).toContain('[Enter Attack]');
    expect([game.buzzes(), game.state().fighters.hero1.weapon]).toEqual([1, 'dirk']);
  });

  it('Cure aims at the worst hurt, and the arrows then move among allies', async () => {
    const allies = [
      hero('thief', 'dirk', { hp: 90, at: 99 }),
      hero('knight', 'sabre', { hp: 9, at: 99 }),
    ];
    const game = onScreen([hero('white-mage', 'wand'), ...allies], trio);
    await game.press('m');
    expect(game.screen()).toContain('◄ +30');
    await game.press('enter', 'm', 'left', 'enter');
    await game.click('Paralysis 25', 'Wolf', 'Cast]');
    expect(game.commands()).toEqual(['cast cure 3', 'cast cure 2', 'cast paralysis 2']);
  });

  it("an enemy's turn is shown as a beat, and a loss leads to the end screen", async () => {
    const game = onScreen([hero('knight', 'sabre', { hp: 5 })], [enemy({ at: 1 })]);
    await game.app.press('enter');
    await game.app.tick();
    expect(game.screen()).toMatch(/▼ Turn[\s\S]* -20 /);
    await game.settle();
    expect(game.screen()).toMatch(/DEFEAT[\s\S]*Exit\]/);
  });
});

describe('in a real terminal', () => {
  const commandsIn = (space, log) => space.runelog(['log', log, '--commands']).stdout;
  const withoutComments = (script) => script.replace(/#.*\n/g, '');

  async function expectRecordedWin(space, terminal) {
    await terminal.sees('VICTORY');
    await terminal.click('Exit]');
    expect(await terminal.exited).toBe(0);
    expect(withoutComments(commandsIn(space, 'run.jsonl'))).toBe(
      withoutComments(commandsIn(space, WON)),
    );
  }

  it('a battle is won by keys', async () => {
    const keys = { confirm: KEYS.enter, right: KEYS.right, equipment: 'e', magic: 'm' };
    const space = workspace();
    const terminal = openRunelog(space, NEW_GAME);
    await terminal.sees('Choose your four heroes');
    await terminal.type(
      actionsToWin('2')
        .map((name) => keys[name])
        .join(''),
    );
    await expectRecordedWin(space, terminal);
  });

  it('a battle is won by clicking the buttons', async () => {
    const buttons = {
      confirm: '[Enter ',
      right: 'Right]',
      equipment: 'Equipment]',
      magic: 'Magic]',
    };
    const space = workspace();
    mkdirSync(space.path('home'));
    space.write('home/settings.json', '{ "animation": "off" }');
    const terminal = openRunelog(space, NEW_GAME);
    // The same game with no terminal says which buttons to wait for before each click.
    const twin = playing(finalReality, { seed: '2' });
    for (const name of actionsToWin('2')) {
      await terminal.sees(/ \[.*\[X Exit\]/.exec(twin.screen().split('\n').at(-2).slice(-79))[0]);
      await terminal.click(buttons[name]);
      await twin.click(buttons[name]);
    }
    await expectRecordedWin(space, terminal);
  });

  it('a weapon that cannot be used rings the bell, and Exit closes the program', async () => {
    const terminal = openRunelog(workspace(), NEW_GAME);
    await terminal.click('Equipment]', 'Inventory, 1 of 9');
    await terminal.click('Left]', 'cannot use');
    await terminal.click('Equip]', 'The Knight cannot use the');
    expect(terminal.output).toContain('\x07');
    await terminal.click('Exit]');
    expect(await terminal.exited).toBe(0);
  });
});

describe('every tool works on its logs', () => {
  const space = testTools({ 'won.jsonl': WON, 'lost.jsonl': LOST }, [
    ['verify won.jsonl lost.jsonl', 0, /ok \(won[\s\S]*ok \(lost|ok \(lost[\s\S]*ok \(won/],
    ['state won.jsonl fighters.enemy1.kind', 0, '"golem"'],
    ['log won.jsonl --type spellCast', 0, 'White Mage casts Paralysis.'],
    ['replay lost.jsonl', 0, 'The last hero has fallen.'],
    ['why won.jsonl fighters.hero1.hp', 0, /Spider hits Knight for 18[\s\S]*dice: target/],
    ['diff won.jsonl lost.jsonl', 1, /Ahead: Golem.* \| .*Ahead: Wolf/],
    ['find won.jsonl --where state.kills.goblin', 0, 'won.jsonl: step 9'],
    ['cut won.jsonl --from 5 --to 9 --out part.jsonl', 0, 'steps 5 to 9'],
    ['shrink won.jsonl --where state.kills.goblin --out small.jsonl', 0, '6 commands, down from 9'],
    ['stats won.jsonl lost.jsonl', 0, /1 won, 1 lost[\s\S]*paralysis +40%/],
    ['report lost.jsonl --out report', 0, 'report.md'],
    [
      'fuzz final-reality --runs 200 --seed 1 --jobs 1',
      0,
      /23 of 23 event types.\s+Reached 10 of 10/,
    ],
    ['simulate final-reality --games 20 --bot random --seed 1 --jobs 1', 0, '0 unfinished'],
  ]);

  it('line mode takes commands, and the names of the buttons', () => {
    const { stdout } = space.runelog(
      'play final-reality --seed 2 --plain',
      'start\nleft\nattack\n',
    );
    expect(stdout).toMatch(/Enemy 1: Golem, 180\/180 HP[\s\S]*Thief hits Spider for 20\./);
  });
});
