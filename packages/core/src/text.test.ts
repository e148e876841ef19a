import { expect, it } from 'vitest';
import { printable, shellWord } from './index.ts';

it('spells out whatever could steer a terminal, and keeps any script', () => {
  expect(printable('a\x1b[2J\x9b\u202e\r\nඞ 狼')).toBe(
    'a\\u001b[2J\\u009b\\u202e\\u000d\\u000aඞ 狼',
  );
});

it('quotes a path only where a shell would read more into it', () => {
  expect(shellWord('runs/a-1.jsonl')).toBe('runs/a-1.jsonl');
  expect(shellWord("it's $(mine).jsonl")).toBe("'it'\\''s $(mine).jsonl'");
});
