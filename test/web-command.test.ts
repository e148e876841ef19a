import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, truncateSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { runInNewContext } from 'node:vm';
import { gunzipSync, gzipSync } from 'node:zlib';
import { MOST_LOG_BYTES, pageHtml } from '@runelog/web/page';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { BIN, ROOT, WON } from './support/command.ts';
import { MARKUP, reportedLogs } from './support/reported.ts';

const space = reportedLogs();
const { runelog, read, noted } = space;

const cargoOf = (html) => JSON.parse(/id="cargo">(.*?)<\/script>/s.exec(html)[1]);

describe('web', () => {
  const server = spawn(process.execPath, [BIN, 'web', '--port', '0', '--json']);
  const started = once(server.stdout, 'data');
  let place = { url: '', port: 0 };
  beforeAll(async () => {
    place = JSON.parse(await started);
  });
  afterAll(() => server.kill());

  async function ask(options = {}) {
    const [response] = await once(request(place.url, options).end(), 'response');
    return { status: response.statusCode, body: await text(response) };
  }

  it('serves on loopback the page that --out writes', async () => {
    expect(place.url).toBe(`http://127.0.0.1:${place.port}/`);
    expect(runelog('web --out site').stdout).toBe(
      'site/index.html\nsite/THIRD-PARTY-LICENSES.txt\n',
    );
    expect(await ask()).toEqual({ status: 200, body: read('site/index.html') });
  });

  it.each([
    [{ headers: { host: 'localhost' } }, 200],
    [{ headers: { host: 'runelog.test' } }, 403],
    [{ headers: { host: '127.0.0.1.runelog.test' } }, 403],
    [{ path: '/../package.json' }, 404],
    [{ method: 'POST' }, 405],
  ])('answers %j with %i', async (options, status) => {
    expect((await ask(options)).status).toBe(status);
  });

  it('says that a port is in use, and takes no other', () => {
    const { status, stdout, stderr } = runelog(`web --port ${place.port}`);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(`Port ${place.port} is in use`);
    expect(runelog('web --port 65536').stderr).toContain('at most 65535');
  });

  it('writes a small page that refers to nothing, with licences and credits', () => {
    const { page, licences } = JSON.parse(runelog('web --out small --json').stdout);
    const html = read(page);
    expect(gzipSync(html).length).toBeLessThan(500_000);
    expect(html.replace(/(<script[^>]*>).*?<\/script>/gs, '$1').match(/(src|href)=\S*/g)).toEqual([
      'href="data:,">',
    ]);
    expect(html).toContain("default-src 'none'");
    expect(html).not.toContain(ROOT);
    expect(read(licences)).toMatch(/^runelog [\s\S]*^preact /m);
    expect(html).toContain(read(licences));
    const credited = cargoOf(html).credits.map(({ name }) => name);
    expect(credited).toEqual(expect.arrayContaining(['runelog', 'preact', 'zzfx']));
    expect(credited).not.toContain('bullmq');
  });

  it("replaces its own site, and neither another's page nor a replay", () => {
    space.shell('runelog web --out again; echo old >> again/index.html; echo kept > again/mine');
    expect(runelog('web --out again').status).toBe(0);
    expect(read('again/index.html')).toMatch(/<\/html>\n$/);
    expect(read('again/mine')).toBe('kept\n');

    mkdirSync(space.path('theirs'));
    space.write('theirs/index.html', 'theirs');
    runelog(['replay', noted, '--html', 'replay/index.html']);
    for (const folder of ['theirs', 'replay']) {
      const before = read(`${folder}/index.html`);
      expect(runelog(`web --out ${folder}`).status).toBe(3);
      expect(readdirSync(space.path(folder))).toEqual(['index.html']);
      expect(read(`${folder}/index.html`)).toBe(before);
    }
  });
});

describe('a page with a log', () => {
  it('is part of a report, holds the log, and names no file or folder', () => {
    const { stdout } = runelog(['report', noted, '--out', 'report']);
    const html = read('report/report.html');
    const { log } = cargoOf(html);
    expect(stdout).toContain('report/report.html');
    expect(read('report/report.md')).toContain('(report.html)');
    expect(gunzipSync(Buffer.from(log.packed, 'base64')).toString()).toBe(read(noted));
    expect(log.at).toBe(3);
    for (const secret of ['Grace.jsonl', space.folder, ROOT, MARKUP]) {
      expect(html.includes(secret), secret).toBe(false);
    }
  });

  it.each([
    ['the last note', [noted], 3],
    ['the start', [WON], 0],
    ['a step', [noted, '--at', '2'], 2],
    ['the end', [noted, '--at', 'end'], 5],
    ['the first fault', ['faulty.jsonl', '--rules', 'purse.mjs'], 'fault'],
  ])('opens at %s', (name, words, at) => {
    runelog(['replay', ...words, '--html', `${name}.html`]);
    expect(cargoOf(read(`${name}.html`)).log.at).toBe(at);
  });

  it('overwrites nothing', () => {
    space.write('mine.html', 'mine');
    expect(runelog(['replay', noted, '--html', 'mine.html']).status).toBe(3);
    expect(read('mine.html')).toBe('mine');
  });

  it('is refused for a log that is too large', () => {
    space.write('huge.jsonl', read(noted));
    truncateSync(space.path('huge.jsonl'), MOST_LOG_BYTES + 1);
    const { status, stderr } = runelog('replay huge.jsonl --html huge.html');
    expect([status, existsSync(space.path('huge.html'))]).toEqual([3, false]);
    expect(stderr).toMatch(/too large for a page.*runelog cut/);
  });
});

describe("a page with a user's game", () => {
  const purseAfter = (code) => `${code};\nexport { default } from '../purse.mjs';`;

  it('holds its code and none of its paths, and says so', () => {
    space.write('private/helper.cjs', 'module.exports = "a telltale";');
    space.write('private/own.mjs', purseAfter('import t from "./helper.cjs"; globalThis.t = t'));
    const { stderr } = runelog(['web', '--out', 'own', '--rules', space.path('private/own.mjs')]);
    const html = read('own/index.html');
    expect(stderr).toContain('holds the code of');
    expect(html).toContain('a telltale');
    expect(html.match(/helper\.cjs|own\.mjs|purse\.mjs|runelog-test/)).toBeNull();
  });

  it.each([
    ['import "node:fs"', 'node:fs, which only Node has'],
    ['globalThis.home = process.env.HOME', 'process is not defined'],
    ['import { withLog } from "runelog"; globalThis.f = withLog', 'withLog'],
    ['globalThis.here = import.meta.url', 'import.meta'],
  ])('is refused for %s', (code, reason) => {
    space.write('private/node.mjs', purseAfter(code));
    const { status, stderr } = runelog('web --out refused --rules private/node.mjs');
    expect([status, existsSync(space.path('refused'))]).toEqual([2, false]);
    expect(stderr).toMatch(/^runelog: private\/node.mjs cannot run in a browser: .*\n$/);
    expect(stderr).toContain(reason);
  });

  it('is left out of a report if it cannot run in a browser', () => {
    space.write('private/node.mjs', purseAfter('import "node:fs"'));
    const { status, stderr } = runelog('report faulty.jsonl --rules private/node.mjs --out bare');
    expect(status).toBe(0);
    expect(stderr).toContain('The report has no page.');
    expect(readdirSync(space.path('bare'))).toEqual(['report.md', 'run.jsonl.gz']);
    expect(read('bare/report.md')).not.toContain('report.html');
  });
});

it.each([
  '"</script><!--<SCRIPT>"',
  '"\\</script>" + `</ScRiPt >`',
  'const scripts = 2; 1<scripts',
  '1</script/.exec("script").length',
  '/(?<!--)(?<script>a)/u.exec("a").groups.script',
])('a script means the same in a page, and cannot end its element: %s', (script) => {
  const html = pageHtml(script, { version: '</script>', credits: [] });
  expect(html.match(/<\/?script/gi)).toHaveLength(4);
  expect(cargoOf(html).version).toBe('</script>');
  const [, inPage] = /id="script">(.*?)<\/script>/s.exec(html);
  expect(runInNewContext(inPage)).toBe(runInNewContext(script));
});
