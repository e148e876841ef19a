import { purse, record, resume, times } from '@runelog/core/testing';
import { byteChanges, fateOf, WAYS_TO_OPEN } from '@runelog/core/testing/byte-changes';
import { describe, expect, it } from 'vitest';

const VALUES = Buffer.from([...Buffer.from('\0\n\r "\\,}]7'), 0xff]);
const FIRST = record(purse, ['flip', 'note é ඞ 🐺', 'bet high 99', 'trip']);
const CLOSED = resume(FIRST, purse, ['hoard', 'bet low 3']);

const withoutLastLine = (text) => text.slice(0, text.trimEnd().lastIndexOf('\n') + 1);

/** The changes that met each fate. */
function fatesOf(open, text, values, from) {
  const clean = Buffer.from(text);
  const world = open(clean);
  const fates = { reported: [], harmless: [], torn: [], misread: [] };
  for (const { change, bytes } of byteChanges(clean, values, from)) {
    fates[fateOf(open, bytes, world)].push(change);
  }
  return fates;
}

describe.each(Object.entries(WAYS_TO_OPEN))('in %s, any one changed byte', (_way, open) => {
  it.each([
    ['was closed', CLOSED],
    ['ends with a step', withoutLastLine(CLOSED)],
  ])('is reported or harmless in a log that %s', (_name, text) => {
    const { reported, torn, misread } = fatesOf(open, text, VALUES);
    expect({ torn, misread }).toEqual({ torn: [], misread: [] });
    expect(reported.length).toBeGreaterThan(text.length);
  });

  it('costs a last step that has no newline only with a notice, and only if it reads as cut', () => {
    const text = withoutLastLine(CLOSED).trimEnd();
    const from = Buffer.byteLength(withoutLastLine(text)) - 1;
    const { torn, misread } = fatesOf(open, text, VALUES, from);
    expect(misread).toEqual([]);
    const offsets = torn.map((change) => Number(change.split(' ').at(-1)));
    expect(Math.min(...offsets)).toBeGreaterThanOrEqual(Buffer.from(text).lastIndexOf(',"sum"'));
  });
});

it('a log so long that resuming seeks is not misread for a byte around its last checkpoint', () => {
  const closed = record(purse, times(3000, 'flip'));
  const text = withoutLastLine(resume(closed, purse, ['hoard']));
  expect(closed.length).toBeGreaterThan(256 * 1024);
  const from = withoutLastLine(closed).length - 2;
  const { torn, misread } = fatesOf(WAYS_TO_OPEN.resuming, text, [0, 0x0a], from);
  expect({ torn, misread }).toEqual({ torn: [], misread: [] });
});
