import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';

let launching: ReturnType<typeof chromium.launch> | undefined;
afterAll(async () => (await launching)?.close());

export function browser() {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' });
  launching ??= chromium.launch({ executablePath: executablePath.trim() });
  return launching;
}

/** A profile of its own. The test fails on any console error, or any request to another host. */
export async function newProfile(options = {}) {
  const context = await (await browser()).newContext({
    viewport: { width: 1280, height: 720 },
    ...options,
  });
  const problems = [];
  context.setDefaultTimeout(20_000);
  context.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
  context.on('weberror', (failure) => problems.push(failure.error().message));
  context.on('request', (request) => {
    if (!/^(blob:|data:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url())) {
      problems.push(`A request to ${request.url()}`);
    }
  });
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  return context;
}

export async function openPage(url, profile?) {
  const page = await (profile ?? (await newProfile())).newPage();
  await page.goto(url);
  return page;
}
