import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { describe, expect, it } from 'vitest';
import { openPage } from '../support/browser.ts';
import { read } from '../support/docs.ts';
import { MARKUP, reportedLogs } from '../support/reported.ts';
import { player } from '../support/served.ts';

const space = reportedLogs();

async function opened(name) {
  const page = await openPage(pathToFileURL(space.path(name)).href);
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  return { ...player(page), timeline };
}

describe('a report, opened from disk', () => {
  it('opens at the last note, keeps markup as text, and is scrubbed', async () => {
    space.runelog(['report', space.noted, '--out', 'noted']);
    const { page, sees, timeline } = await opened('noted/report.html');
    await sees(`seed ${MARKUP}`);
    await page.getByRole('main').getByText(MARKUP).first().waitFor();
    expect(await timeline.inputValue()).toBe('3');
    await timeline.fill('1');
    await page.getByRole('treeitem', { name: 'turn 2' }).waitFor();
    expect(await page.locator('img[src="x"]').count()).toBe(0);
    expect(await page.evaluate(() => globalThis.hacked)).toBeUndefined();
  });

  it("opens at the first fault of a user's game, which its worker reproduces", async () => {
    space.runelog('report faulty.jsonl --rules purse.mjs --out faulty');
    const { page, sees, click, timeline } = await opened('faulty/report.html');
    await page.getByRole('alert').getByText('tripped').waitFor();
    expect(await timeline.inputValue()).toBe('2');
    await Promise.all([page.waitForEvent('worker'), click('Verify')]);
    await sees(/fault reproduced/i);
  });
});

describe('a page of a log with two faults', () => {
  it('opens at the second when asked, and its plot gives the value in that fault', async () => {
    space.runelog('replay faulty.jsonl --rules purse.mjs --html second.html --at fault:2');
    const { page, sees, timeline } = await opened('second.html');
    await page.getByRole('alert').getByText('tripped').waitFor();
    expect(await timeline.inputValue()).toBe('3');
    const coins = page.getByRole('treeitem', { name: /^coins/ });
    const [value] = /-?\d+/.exec(await coins.innerText());
    await coins.click();
    await sees(`at step 3; ${value} in the fault`);
  });
});

describe("a user's game", () => {
  it("such as the guide's is the page's only one, plays, and replays", async () => {
    space.write('delve.ts', /```ts\n([\s\S]*?)```/.exec(read('docs/your-own-game.md'))[1]);
    const output = { file: space.path('delve.mjs') };
    await build({ input: space.path('delve.ts'), external: ['runelog'], output });
    space.runelog('web --out delve --rules delve.mjs');
    const playing = await opened('delve/index.html');
    await playing.sees(/delve/i);
    expect(await playing.page.getByText('Designborne').count()).toBe(0);
    await playing.begin('delve');
    await playing.press('Enter');
    for (const depth of [1, 2]) {
      await playing.click('descend creep');
      await playing.sees(new RegExp(`depth\\s*${depth}`));
    }
    await playing.press('Escape', 'Escape');
    expect(await playing.download(space, 'delve.jsonl')).toEqual([
      'descend creep',
      'descend creep',
    ]);
    expect(space.runelog('verify delve.jsonl --rules delve.mjs').status).toBe(0);

    space.runelog('replay delve.jsonl --rules delve.mjs --html delve.html');
    const { page, timeline } = await opened('delve.html');
    await page.getByRole('treeitem', { name: 'depth 0' }).waitFor();
    await timeline.fill('2');
    await page.getByRole('treeitem', { name: 'depth 2' }).waitFor();
  });

  it('may be a variant of a built-in one', async () => {
    space.write(
      'variant.mjs',
      `import { games } from 'runelog/games';
      const title = await Promise.resolve('</script> Variant');
      export default { ...games.designborne, title };`,
    );
    space.runelog(['replay', space.noted, '--rules', 'variant.mjs', '--html', 'variant.html']);
    const { page, click, sees } = await opened('variant.html');
    await page.getByRole('heading', { name: '</script> Variant' }).waitFor();
    await click('Verify');
    await sees(/run\.jsonl\.gz: ok/i);
  });
});
