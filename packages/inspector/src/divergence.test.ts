import { logOf, purse, record, taped, times } from '@runelog/core/testing';
import { describe, expect, it } from 'vitest';
import { compareLogs, cut, differences, sideBySide, worldAt } from './index.ts';

const COMMANDS = ['flip', 'hoard', 'bet low 1', 'flip'];
const TEXT = record(purse, COMMANDS);
const divergences = (left, right) => compareLogs(logOf(left), logOf(right), purse).divergences;

function withBet(decideBet) {
  const decide = (step, command) =>
    command[0] === 'bet' ? decideBet(step) : purse.decide(step, command);
  return record({ ...purse, decide }, COMMANDS);
}

describe('two logs', () => {
  it('are the same whatever their notes and refusals', () => {
    expect(divergences(TEXT, record(purse, ['note hm', 'bet low 99', ...COMMANDS]))).toEqual([]);
  });

  it.each([
    ['command', record(purse, COMMANDS.with(1, 'flip')), { step: 2, left: 'hoard', right: 'flip' }],
    ['draw', withBet((step) => void step.roll('die', 0, 8)), { step: 3, what: 'draw 0' }],
    [
      'event',
      withBet((step) => step.emit({ type: 'gained', amount: step.roll('die', 0, 6) + 50 })),
      { step: 3, what: 'event 0' },
    ],
    ['end', record(purse, COMMANDS.slice(0, 2)), { step: 3, right: '(the log ends)' }],
  ])('part at the first %s that differs', (kind, other, expected) => {
    expect(divergences(TEXT, other)).toMatchObject([{ kind, ...expected }]);
  });

  it('part at the seed, and then show where that first tells', () => {
    expect(divergences(TEXT, record(purse, COMMANDS, { seed: 'other' }))).toMatchObject([
      { kind: 'seed', left: 'test', right: 'other' },
      { kind: 'draw', step: 1 },
    ]);
  });

  it('part at a key, which shifts the dice', () => {
    const tape = taped(purse);
    tape.recording.play('flip', { key: 5 });
    expect(divergences(TEXT, tape.text)).toMatchObject([
      { kind: 'key', step: 1, left: 1, right: 5 },
    ]);
  });

  it('part in the right worlds after many equal lines', () => {
    const start = times(3000, 'flip');
    const texts = ['flip', 'hoard'].map((last) => record(purse, [...start, last]));
    const [one, other] = texts.map((text) => logOf(text));
    const { divergences, left, right } = compareLogs(one, other, purse);
    expect(divergences).toMatchObject([{ kind: 'command', step: 3001 }]);
    expect(left.state).toEqual(worldAt(one, purse, 'end').state);
    expect(right.state).toEqual(worldAt(other, purse, 'end').state);
  });

  it('are not called the same when both have the same damage', () => {
    const damaged = TEXT.replace('"hoard"', '"board"');
    expect(() => divergences(damaged, damaged)).toThrow('does not match its sum');
  });

  it('are compared from the origin of one that was cut', () => {
    const long = record(purse, times(50, 'flip'));
    const part = [...cut(logOf(long), purse, { from: 20 }).text].join('');
    expect(divergences(long, part)).toEqual([]);
    expect(divergences(record(purse, times(50, 'hoard')), part)).toMatchObject([
      { kind: 'state', step: 20 },
    ]);
  });
});

it('states differ at their deepest paths', () => {
  expect(differences({ a: { b: 1, c: [1, 2] }, d: 1 }, { a: { b: 2, c: [1] }, e: {} })).toEqual([
    { path: 'a.b', left: 1, right: 2 },
    { path: 'a.c.1', left: 2, right: undefined },
    { path: 'd', left: 1, right: undefined },
    { path: 'e', left: undefined, right: {} },
  ]);
});

describe('two views side by side', () => {
  const view = (x) => {
    const tiles = [Array(100).fill({ glyph: '.' })];
    const board = { tiles, sprites: [{ x, y: 0, glyph: '@' }], focus: { x: 0, y: 0 } };
    return {
      title: 'view',
      scene: { board, panels: [{ rows: [{ label: 'same' }, { label: `x ${x}` }] }] },
    };
  };
  const textOf = (line) => line.map(({ text }) => text).join('');

  it('mark the cells that differ, and bring them into a narrow window', () => {
    const [, row, caption, ...panels] = sideBySide(view(90), view(91), 23);
    expect(textOf(row)).toBe('.....@.... | ......@...');
    expect(row.filter(({ isMarked }) => isMarked).map(({ text }) => text)).toEqual([
      '@',
      '.',
      '.',
      '@',
    ]);
    expect(textOf(caption)).toContain('columns 85 to 94 of 100');
    expect(panels.map(textOf)).toEqual(['x 90       | x 91      ']);
  });
});
