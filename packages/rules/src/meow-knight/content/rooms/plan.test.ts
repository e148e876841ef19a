import { expect, it } from 'vitest';
import { parseRooms } from './plan.ts';

function room(name, floor, height = 20) {
  const air = Array.from({ length: height - 1 }, () => '.'.repeat(40));
  return [name, ...air, floor.padEnd(40, '.')].map((line) => `  ${line}`).join('\n');
}

it('reads rooms parted by blank lines, and leaves air where the markers were', () => {
  const plans = parseRooms(
    `\n${room('One', '#@^X~K')}\n\n${room('Two', '@Xe')}\n \n${room('Three', '@XB')}\n`,
  );
  expect(plans.map(({ name, goal }) => `${name} ${goal}`)).toEqual([
    'One key',
    'Two enemies',
    'Three boss',
  ]);
  expect(plans[0].rows[19]).toBe('#.^.~.'.padEnd(40, '.'));
  expect(plans[0].markers).toEqual([
    { kind: 'knight', column: 1, row: 19 },
    { kind: 'exit', column: 3, row: 19 },
    { kind: 'key', column: 5, row: 19 },
  ]);
});

it.each([
  [room('Attic', '@XK', 19), 'The room "Attic" has 19 rows and needs 20'],
  [
    room('Attic', '@XK'.padEnd(41, '#')),
    'The room "Attic", row 20, has 41 characters and needs 40',
  ],
  [room('Attic', '@XK?'), 'The room "Attic", row 20, has the unknown character "?"'],
  [room('Attic', 'XK'), 'The room "Attic" has no "@"'],
  [room('Attic', '@K'), 'The room "Attic" has no "X"'],
  [room('Attic', '@XKK'), 'The room "Attic", row 20, has a second "K"'],
  [room('Attic', '@Xb'), 'The room "Attic" has nothing to open its exit'],
])('names the room and the row of a mistake (%#)', (text, message) => {
  expect(() => parseRooms(text)).toThrow(message);
});
