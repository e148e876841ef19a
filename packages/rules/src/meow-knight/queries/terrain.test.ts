import fc from 'fast-check';
import { expect, it } from 'vitest';
import { resolveShots } from '../mechanics/shots.ts';
import { roomOf, stepOn } from '../testing/given.ts';
import { slide } from './terrain.ts';

const TILE = 32;
const RUNS = { seed: 1, numRuns: 1500 };

const tile = fc.constantFrom(...'............#~%=');
const rows = fc.array(fc.string({ unit: tile, minLength: 12, maxLength: 12 }), {
  minLength: 12,
  maxLength: 12,
});
const place = fc.integer({ min: 0, max: 11 * TILE });
const size = fc.integer({ min: 1, max: 3 * TILE });
const speed = fc.oneof(fc.integer({ min: -50, max: 50 }), fc.integer({ min: -5000, max: 5000 }));
const box = fc.record({ x: place, y: place, width: size, height: size });
const velocity = fc.record({ vx: speed, vy: speed });

/** Worked out tile by tile, apart from the code under test. */
function covers(room, { x, y, width, height }, tiles) {
  for (let row = -1; row <= room.length; row += 1) {
    for (let column = -1; column <= room[0].length; column += 1) {
      const isAcross = column * TILE < x + width && x < (column + 1) * TILE;
      const isDown = row * TILE < y + height && y < (row + 1) * TILE;
      if (isAcross && isDown && tiles.includes(room[row]?.[column] ?? '#')) {
        return true;
      }
    }
  }
  return false;
}

const swept = (from, to) => ({
  x: Math.min(from.x, to.x),
  y: Math.min(from.y, to.y),
  width: from.width + Math.abs(from.x - to.x),
  height: from.height + Math.abs(from.y - to.y),
});

it('at any speed, no body passes through a wall or ends inside one, nor stops short of one', () => {
  const property = fc.property(rows, box, velocity, (room, start, { vx, vy }) => {
    fc.pre(!covers(room, start, '#~%'));
    const end = slide(room, start, { vx, vy });
    const corner = { ...start, x: end.x };
    expect(covers(room, swept(start, corner), '#~%')).toBe(false);
    expect(covers(room, swept(corner, end), '#~%')).toBe(false);
    const further = { ...corner, x: end.x + Math.sign(vx) };
    expect(end.x === start.x + vx || covers(room, further, '#~%')).toBe(true);
  });
  fc.assert(property, RUNS);
});

it('at any speed, a falling body never passes a ledge that was below it', () => {
  const property = fc.property(rows, box, fc.integer({ min: 1, max: 5000 }), (room, start, vy) => {
    fc.pre(!covers(room, start, '#~%'));
    const { y } = slide(room, start, { vx: 0, vy });
    const top = Math.ceil((start.y + start.height) / TILE) * TILE;
    const passed = { ...start, y: top, height: y + start.height - top };
    expect(passed.height > 0 && covers(room, passed, '=')).toBe(false);
  });
  fc.assert(property, RUNS);
});

it('at any speed, a shot ends at a wall, and spares the knight behind it', () => {
  const property = fc.property(fc.integer({ min: 1, max: 5000 }), (vx) => {
    const bullet = { id: 9, kind: 'bullet', side: 'tower', width: 16, height: 16, cause: 'frog' };
    const shots = [{ ...bullet, x: 0, y: 70, vx, vy: 0, damage: 10, fliesAt: 0 }];
    const step = stepOn(roomOf('...#....\n...#....\n...#.@..\n########', { shots }));
    for (let tick = 0; tick <= (3 * TILE) / vx; tick += 1) {
      step.emit({ type: 'ticked' });
      resolveShots(step);
    }
    expect(step.state).toMatchObject({ shots: [], knight: { hp: 100 } });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
