import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatCommand, parseCommand, parseScript, UsageError } from '../index.ts';

const grammar = {
  move: [['north', 'northeast', 'east']],
  build: [['gun', 'wall'], 'integer', 'integer'],
  use: [['vial', 'flask']],
  wait: [],
};

describe('a command', () => {
  it('is its words, with integers as numbers', () => {
    expect(parseCommand(grammar, 'build gun 3 -4')).toEqual(['build', 'gun', 3, -4]);
  });

  it('is the same in any case and spacing', () => {
    expect(parseCommand(grammar, ' \tMOVE \u00a0 North\r')).toEqual(['move', 'north']);
  });

  it('may end in any of several words, and has one spelling for each set of them', () => {
    const buttons = { tick: [{ anyOf: ['left', 'jump'] }], aim: ['integer', { anyOf: ['low'] }] };
    expect(parseCommand(buttons, 'tick')).toEqual(['tick']);
    expect(parseCommand(buttons, 'tick JUMP left jump')).toEqual(['tick', 'left', 'jump']);
    expect(parseCommand(buttons, 'aim 3 low low')).toEqual(['aim', 3, 'low']);
    expect(() => parseCommand(buttons, 'aim')).toThrow('must be followed by a whole number');
    expect(() => parseCommand(buttons, 'tick left jmup')).toThrow('Did you mean "tick left jump"?');
  });

  it('has one spelling for each number', () => {
    expect(parseCommand(grammar, 'build gun -0 +007')).toStrictEqual(['build', 'gun', 0, 7]);
  });

  it.each([
    ['mvoe north', '"mvoe" is not a command. Did you mean "move north"?'],
    ['move nroth', '"nroth" is not one of north, northeast, east. Did you mean "move north"?'],
    ['move ne', 'Did you mean "move northeast"?'],
    ['move north east', 'takes 1 word after it, not 2. Did you mean "move northeast"?'],
    ['east', 'Did you mean "move east"?'],
    ['use healing vial', 'Did you mean "use vial"?'],
    ['build gun 3', '"build gun 3" must be followed by a whole number.'],
    ['build gun 3 1.5', '"1.5" is not a whole number.'],
    ['wait now', 'Did you mean "wait"?'],
    ['constructor', '"constructor" is not a command.'],
    ['hp', 'A command starts with move, build, use or wait; the nearest is'],
    ['x'.repeat(1001), 'at most 1000 characters'],
  ])('explains the mistake in case %#', (text, message) => {
    expect(() => parseCommand(grammar, text)).toThrow(message);
  });

  it('either parses and prints back, or is refused with a suggestion that parses', () => {
    const word = fc.oneof(fc.constantFrom('move', 'build', 'gun', 'east', '7'), fc.string());
    const property = fc.property(fc.array(word, { maxLength: 5 }), (words) => {
      let text: string;
      try {
        text = formatCommand(parseCommand(grammar, words.join(' ')));
      } catch (error) {
        expect(error).toBeInstanceOf(UsageError);
        text = /"([^"]*)"[?.]$/.exec(error.message)[1];
      }
      expect(parseCommand(grammar, formatCommand(parseCommand(grammar, text)))).toEqual(
        parseCommand(grammar, text),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('a script', () => {
  it.each(['\n', '\r\n', '\r'])('skips comments and blank lines, ended with %j', (ending) => {
    const script = ['\ufeff# start', 'Move East # go', '', '   ', 'wait'].join(ending);
    expect(parseScript(grammar, script, 'a.txt')).toEqual([
      { line: 2, command: ['move', 'east'] },
      { line: 5, command: ['wait'] },
    ]);
  });

  it('names the line that does not parse', () => {
    expect(() => parseScript(grammar, 'wait\n\nwiat\n', 'a.txt')).toThrow(
      'a.txt, line 3: "wiat" is not a command. Did you mean "wait"?',
    );
  });

  it('names UTF-16 as the cause', () => {
    const text = Buffer.from('wait\n', 'utf16le').toString('utf8');
    expect(() => parseScript(grammar, text, 'a.txt')).toThrow('Save it as UTF-8');
  });
});
