import { memorySource, readHeader } from '@runelog/core';
import { purse, record, times } from '@runelog/core/testing';
import { describe, expect, it } from 'vitest';
import { bugReport } from './index.ts';

const reportOn = (text, game = purse) =>
  bugReport(readHeader(memorySource('/home/someone/private.jsonl', text)), game, {
    versions: { Runelog: '9.9.9' },
  }).text;

describe('a bug report', () => {
  const report = reportOn(
    record(purse, ['flip', 'note <b>odd</b> ``` \n# heading', 'trip', ...times(30, 'hoard')]),
  );

  it('has the versions, the seed, the notes, the steps and how to reproduce it', () => {
    for (const part of [
      'Runelog: 9.9.9',
      'Seed: test',
      'note after step 1: <b>odd</b>',
      'FAULT after step 1: trip: tripped',
      'step 31: hoard',
      'runelog verify run.jsonl.gz',
      '--at fault',
    ]) {
      expect(report).toContain(part);
    }
  });

  it("keeps the player's text inside code blocks", () => {
    const loose = report.split('\n').filter((line) => line !== '' && !line.startsWith('    '));
    expect(loose).toEqual([
      '# Bug report: purse',
      "## The player's notes",
      '## Verdict',
      '## To reproduce',
      '## Leading up to step 1',
      '## The last steps',
    ]);
  });

  it('names no path, not even one that an exception did', () => {
    const decide = () => {
      throw new Error(
        "cannot open '/home/someone/my games/table.json' or C:\\Users\\someone\\a.json, 1/2/3",
      );
    };
    const text = record({ ...purse, decide }, ['flip']);
    expect(text).toContain("cannot open 'table.json' or a.json, 1/2/3");
    expect(report + reportOn(text, { ...purse, decide })).not.toMatch(/someone|private|purse\.js/);
  });

  it('is still written for a damaged log', () => {
    const damaged = record(purse, times(5, 'flip')).replace(
      '"n":4,"cmd":"flip"',
      '"n":4,"cmd":"flop"',
    );
    expect(reportOn(damaged)).toMatch(/damaged at line 6[\s\S]*step 3: flip/);
  });
});
