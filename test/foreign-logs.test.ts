import { existsSync } from 'node:fs';
import { forged, purse, record } from '@runelog/core/testing';
import { describe, expect, it } from 'vitest';
import { PURSE, workspace } from './support/command.ts';

describe('nothing in a log is evaluated or imported', () => {
  const space = workspace();
  const CODE = "process.getBuiltinModule('fs').writeFileSync('ran', '')";
  space.write('sly.mjs', CODE);

  it.each(['./sly.mjs', `data:text/javascript,${CODE}`])('as its game: %s', (id) => {
    space.write('game.jsonl', record({ ...purse, id }, ['flip']));
    for (const words of ['verify', 'play --log']) {
      const { stdout, stderr } = space.runelog(`${words} game.jsonl`);
      expect(stdout + stderr).toContain('--rules');
    }
    expect(existsSync(space.path('ran'))).toBe(false);
  });

  it('as a command, or as a prototype', () => {
    const chest = JSON.parse('{"__proto__":{"gems":41}}');
    const events = [{ type: 'hoarded', chest }];
    const plant = (line) => (line.n === 1 ? { ...line, cmd: CODE, events } : undefined);
    space.write('step.jsonl', forged(record(purse, ['flip']), plant));
    const run = (...words) => space.runelog([...words, '--rules', PURSE]);
    expect(JSON.parse(run('state', 'step.jsonl', 'hoard').stdout)).toEqual([chest]);
    expect(run('verify', 'step.jsonl').status).toBe(1);
    expect(existsSync(space.path('ran'))).toBe(false);
  });
});
