import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hashText } from '../hash.ts';
import { encodeRecord } from './encode.ts';
import { textOf } from './lines.ts';

function expectAsJson({ n = 1, key = 1, cmd, events = [], draws = [] }) {
  const { bytes } = encodeRecord(
    { kind: 'step', n, key, cmd, events, draws },
    { key: 0, chain: n },
  );
  const fields = { n, key: key === 1 ? undefined : key, cmd, events, draws };
  const sum = hashText(JSON.stringify(fields).slice(0, -1), n);
  expect(textOf(bytes)).toBe(`${JSON.stringify({ ...fields, sum })}\n`);
}

const codeUnit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
const text = fc.oneof(
  fc.constantFrom('type', 'id', '7', '__proto__', 'toJSON', 'draws', '\x7f', 'ඞ', '😺'),
  fc.string(),
  fc.string({ unit: codeUnit }),
);
const integer = fc.oneof(
  fc.nat(2100),
  fc.maxSafeInteger(),
  fc.constantFrom(-0, 1e6, 1_000_010, 2 ** 31, 2 ** 32 - 1, 2 ** 32),
);
const members = fc.array(fc.tuple(text, fc.oneof(integer, text, fc.jsonValue())), { maxLength: 4 });
const event = fc
  .tuple(members, text, members)
  .map(([before, type, after]) =>
    Object.assign(Object.fromEntries([...before, ['type', type], ...after]), { type }),
  );
const draw = fc
  .tuple(fc.nat(), text, fc.array(integer, { minLength: 3, maxLength: 4 }))
  .map(([index, label, rest]) => [index, label, ...rest]);

it('writes any step as JSON.stringify would', () => {
  const step = fc.record({
    n: fc.nat(),
    key: fc.nat(2),
    cmd: fc.option(text, { nil: undefined }),
    events: fc.array(event),
    draws: fc.array(draw),
  });
  fc.assert(fc.property(step, expectAsJson), { numRuns: 1000 });
});

it('does so while it forgets names, of which there are too many to keep', () => {
  const events = Array.from({ length: 2500 }, (_, id) => ({
    type: `k${id % 700}`,
    [`a rather long name ${id}`]: id,
  }));
  expectAsJson({ events });
  expectAsJson({ events });
});

it.each(['a', 'é'])('does so on either side of the end of its buffer, filled with %s', (letter) => {
  const filling = letter.repeat((256 * 1024 - 100) / Buffer.byteLength(letter));
  for (let more = 0; more < 100; more += 1) {
    expectAsJson({ events: [{ type: 'said', words: filling + '.'.repeat(more) }] });
  }
});
