import { purse, record } from '@runelog/core/testing';
import { designborne } from '@runelog/rules';
import { describe, expect, it, vi } from 'vitest';
import { PURSE } from './support/command.ts';
import { home, keysOf } from './support/lobby.ts';

const SAVES = 'saves/designborne';
const waited = (turns) => record(designborne, Array(turns).fill('wait'));

describe('a new game', () => {
  it('is started by mouse alone, and is offered again by its name', async () => {
    const folder = home();
    const first = await folder.open();
    await first.click('Play Designborne', 'New game');
    await first.press(...keysOf('Ada q'), 'down', '7');
    await first.click('Start]', '? help', 'Esc close');
    await first.press('.');
    await first.click('q pause');
    expect(first.screen()).toContain('Ada q, Designborne, seed 7');
    await first.click('Save and exit to the start');
    expect(first.screen()).toContain('Ada q in Designborne: Abandoned Village, turn 2');
    await first.click('Continue');
    expect(first.screen()).toMatch(/Turn +2/);
  });

  it.each([
    '../../up',
    'CON',
    'a<b>c:"d"|e?f*g\\h',
    '100%25 .',
    '.hidden',
    '--rules',
    '狼と香辛料',
    'Ελένη Иванова שלום',
    '👩‍👩‍👧'.repeat(8),
    '𒐫'.repeat(40),
  ])('may be named %s, which is safe as a file name and comes back whole', async (name) => {
    const folder = home();
    const lobby = await folder.open();
    await lobby.press('1', 'n', ...keysOf(name), 'enter', '.', 'q', 't', '1');
    const [file] = folder.list(SAVES);
    expect(file).toMatch(/^\d[^<>:"/\\|?*]*\.jsonl$/);
    expect(Buffer.byteLength(file)).toBeLessThanOrEqual(255);
    expect((await lobby.host.saves(designborne)).map((save) => save.name)).toEqual([name]);
    expect(folder.read(`${SAVES}/${file}`)).not.toContain(name);
    expect(lobby.screen()).toMatch(/Abandoned Village, turn 2 +\d{4}-.* │/);
    expect(lobby.frame(undefined, true).toText()).toMatch(/^([ -~]{0,80}\n?){24}$/);
  });

  it('never takes the place of a save with the same name', async () => {
    const folder = home();
    const lobby = await folder.open();
    for (const name of ['Ada', 'Ada', 'ADA']) {
      await lobby.press('1', 'n', ...name, 'enter', 'q', 't');
    }
    expect(folder.list(SAVES)).toHaveLength(3);
  });
});

describe('the list of saves', () => {
  it('shows a name that would steer a terminal as text', async () => {
    const folder = home();
    folder.write(`${SAVES}/20010101-000000-000-1_%1B[2J%E2%80%AEx%.jsonl`, waited(1));
    const lobby = await folder.open();
    await lobby.press('1');
    expect(lobby.screen()).toContain('\\u001b[2J\\u202ex%');
  });

  it('opens only those in sight of 1,000, and finds any by name', async () => {
    const folder = home();
    const log = waited(2);
    for (let index = 0; index < 1000; index += 1) {
      folder.write(`${SAVES}/hero-${index}.jsonl`, log);
    }
    const lobby = await folder.open();
    const saves = await lobby.host.saves(designborne);
    const opens = saves.map((save) => vi.spyOn(save, 'open'));
    lobby.host.saves = async () => saves;
    await lobby.press('1');
    expect(lobby.screen()).toMatch(/1000 saves[\s\S]*hero-999 +Abandoned Village, turn 3/);
    expect(opens.filter(({ mock }) => mock.calls.length > 0).length).toBeLessThan(30);
    await lobby.press('end');
    expect(lobby.screen()).toMatch(/hero-0 +Abandoned Village/);
    await lobby.press('/', ...'RO-417', 'enter', 'enter', 'r', 'q');
    expect(lobby.screen()).toContain('hero-417, Designborne');
  });

  it('marks a damaged save, says what is wrong with it, and hides no other', async () => {
    const folder = home();
    folder.write(`${SAVES}/whole.jsonl`, waited(3));
    folder.write(`${SAVES}/empty.jsonl`, '');
    folder.write(`${SAVES}/foreign.jsonl`, record(purse, ['flip']));
    folder.write(`${SAVES}/folder.jsonl/inside`, '');
    folder.write(`${SAVES}/altered.jsonl`, waited(3).replace('"n":1', '"n":9'));
    const lobby = await folder.open();
    await lobby.press('1');
    expect(lobby.screen().match(/Damaged/g)).toHaveLength(3);
    await lobby.click('altered');
    expect(lobby.screen()).toMatch(/line 3/);
    await lobby.click('Back', 'whole', 'Resume');
    expect(lobby.screen()).toMatch(/Turn +4/);
  });

  it('plays a save back, leaves it as it was, and comes back to the list', async () => {
    const folder = home();
    const log = waited(5);
    folder.write(`${SAVES}/five.jsonl`, log);
    const lobby = await folder.open();
    await lobby.click('Play Designborne', 'five', 'Watch');
    expect(lobby.screen()).toContain('Step 5 of 5');
    await lobby.click(/^={5}/);
    expect(lobby.screen()).toContain('Step 0 of 5');
    await lobby.press('escape');
    expect(lobby.screen()).toContain('1 save,');
    expect(folder.read(`${SAVES}/five.jsonl`)).toBe(log);
  });

  it('deletes only after a yes', async () => {
    const folder = home();
    folder.write(`${SAVES}/kept.jsonl`, waited(1));
    folder.write(`${SAVES}/doomed.jsonl`, waited(1));
    const lobby = await folder.open();
    await lobby.press('1', 'down', 'enter', 'd');
    expect(lobby.screen()).toContain('Delete doomed');
    await lobby.press('enter', 'enter', 'd', 'y', 'escape');
    expect(folder.list(SAVES)).toHaveLength(2);
    await lobby.press('enter', 'd', 'Y');
    expect(folder.list(SAVES)).toEqual(['kept.jsonl']);
    expect(lobby.screen()).toContain('doomed is deleted.');
  });

  it('does not leave a deleted save on the start screen', async () => {
    const folder = home();
    folder.write(`${SAVES}/doomed.jsonl`, waited(1));
    const lobby = await folder.open();
    expect(lobby.screen()).toContain('Continue');
    await lobby.press('1', 'down', 'enter', 'd', 'Y', 'escape');
    expect(lobby.screen()).toContain('Play Designborne');
    expect(lobby.screen()).not.toContain('Continue');
  });

  it('neither deletes nor resumes a save that is being played', async () => {
    const folder = home();
    folder.write(`${SAVES}/busy.jsonl`, waited(1));
    await (await folder.open()).press('c');
    const second = await folder.open();
    for (const keys of [['d', 'Y'], ['r']]) {
      await second.click('Play Designborne', 'busy');
      await second.press(...keys);
      expect(second.screen()).toMatch(/That did not work[\s\S]*another/);
      await second.press('enter', 'escape');
    }
    expect(folder.list(SAVES)).toEqual(['busy.jsonl']);
  });
});

describe('personal bests', () => {
  const won = (hoards) => record(purse, [...Array(hoards).fill('hoard'), 'leave']);

  it('come from the logs of whole, finished runs, and go with them', async () => {
    const folder = home();
    const from = { state: JSON.parse(won(1).split('\n').at(-2)).state, n: 0, key: 0 };
    folder.write('saves/purse/slow.jsonl', won(4));
    folder.write('saves/purse/quick.jsonl', won(2));
    folder.write('saves/purse/tied.jsonl', won(2));
    folder.write('saves/purse/unfinished.jsonl', record(purse, ['hoard']));
    folder.write('saves/purse/from-a-state.jsonl', record(purse, [], { from }));
    folder.write('saves/purse/broken.jsonl', 'x');
    const lobby = await folder.open(PURSE);
    await lobby.press('b');
    expect(lobby.screen()).toMatch(/3 won of 3\n +Fewest steps to win +3 +quick/);
    expect(lobby.screen()).toContain('1 save could not be read');
    await lobby.click('Esc close', 'Play purse', 'quick', 'Delete', 'Yes', 'Back]', 'Personal');
    expect(lobby.screen()).toMatch(/Fewest steps to win +3 +tied/);
  });

  it('are announced when a game ends, if it beat one', async () => {
    const folder = home();
    folder.write('saves/purse/old.jsonl', won(2));
    const lobby = await folder.open(PURSE);
    await lobby.press('1', 'n', 'enter', ':', ...'leave', 'enter');
    expect(lobby.screen()).toContain('A personal best! Fewest steps to win: 1 (was 3)');
    await lobby.click('New game]', 'Start]');
    await lobby.press(':', ...'leave', 'enter');
    expect(lobby.screen()).toContain('YOU WON');
    expect(lobby.screen()).not.toContain('personal best');
    await lobby.click('Exit]');
    expect(lobby.app.isFinished).toBe(true);
  });
});

describe('the bug-report button', () => {
  it('writes the report, and shows it while no tracker is named', async () => {
    const folder = home();
    const lobby = await folder.open();
    await lobby.press('1', 'n', ...'Grace', 'enter', '.', 'q');
    await lobby.click('Report a bug');
    expect(lobby.screen()).toMatch(/No bug tracker[\s\S]*# Bug report: Designborne/);
    // The page's script is made by the build, and this runs from the source.
    expect(lobby.screen()).toContain('The report has no page. Cannot read');
    expect(lobby.opened).toEqual([]);
    const [report] = folder.list('reports');
    expect(folder.list(`reports/${report}`)).toEqual(['report.md', 'run.jsonl.gz']);
    expect(folder.read(`reports/${report}/report.md`)).not.toContain('Grace');
  });

  it("opens the project's tracker, or before that the one in the settings", async () => {
    const folder = home();
    folder.write(`${SAVES}/latest.jsonl`, waited(1));
    const lobby = await folder.open();
    lobby.host.tracker = 'https://example.com/project';
    await lobby.press('!', 'escape', 's');
    await lobby.click('Bug tracker');
    await lobby.press(...'https://example.com/mine', 'enter', 'escape', '!');
    expect(lobby.opened).toEqual(['https://example.com/project', 'https://example.com/mine']);
    expect(folder.list('reports')).toHaveLength(2);
  });
});
