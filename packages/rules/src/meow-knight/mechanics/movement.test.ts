import { describe, expect, it } from 'vitest';
import { given, ticks } from '../testing/given.ts';

const AIR = '........................................';

/** Nine rows of air over a floor, with the knight at the left. */
function yard(floor = '#'.repeat(40), changes = {}) {
  return given([...Array(8).fill(AIR), `..@${AIR.slice(3)}`, floor].join('\n'), changes);
}

const CLIFF = `
  ..............
  ..............
  ..............
  ..............
  .@............
  ###...........
  ###...........
  ###...........
  ###...........
  ###...........
  ###...........
  ##############`;

const typesOf = ({ events }) => events.map(({ type }) => type);

function riseOf(run, commands) {
  const { y } = run.state.knight;
  return y - Math.min(...commands.map((command) => run.when(command).state.knight.y));
}

function runOf(run, commands) {
  const { x } = run.state.knight;
  return run.when(...commands).state.knight.x - x;
}

describe('running', () => {
  it('reaches full speed in two ticks, and stops in two', () => {
    const run = yard();
    const speeds = [...ticks(3, 'right'), ...ticks(2)].map(
      (tick) => run.when(tick).state.knight.vx,
    );
    expect(speeds).toEqual([6, 12, 12, 6, 0]);
  });

  it('turns the knight, stops at a wall, and goes nowhere with both directions held', () => {
    const run = yard().when(...ticks(20, 'left'));
    expect(run.state.knight).toMatchObject({ x: 0, vx: 0, facing: -1 });
    expect(runOf(run, ticks(5, 'left right'))).toBe(0);
  });

  it('logs nothing but the tick for a knight that stands still', () => {
    yard()
      .when(...ticks(5))
      .then();
  });

  it('is slower under the curse of sluggishness', () => {
    expect(
      yard(undefined, { curses: ['sluggish'] }).when(...ticks(4, 'right')).state.knight.vx,
    ).toBe(10);
  });
});

describe('a jump', () => {
  it('rises 11 pixels while the button is held, and 5 for a tap', () => {
    expect(riseOf(yard(), ticks(25, 'jump'))).toBe(187);
    expect(riseOf(yard(), ['tick jump', ...ticks(24)])).toBe(80);
  });

  it('is lower under the curse of weight', () => {
    expect(riseOf(yard(undefined, { curses: ['heavy'] }), ticks(25, 'jump'))).toBe(155);
  });

  it('happens once for each press', () => {
    const jumps = typesOf(yard().when(...ticks(60, 'jump'))).filter((type) => type === 'jumped');
    expect(jumps).toHaveLength(1);
  });

  it.each([
    [4, true],
    [5, false],
  ])('%i ticks after running off a ledge: %s', (late, jumps) => {
    const run = given(CLIFF);
    while (run.state.knight.isGrounded) {
      run.when('tick right');
    }
    run.when(...ticks(late - 1, 'right'), 'tick right jump');
    expect(typesOf(run).includes('jumped')).toBe(jumps);
  });

  it.each([
    [4, true],
    [5, false],
  ])('pressed %i ticks too early: %s', (early, jumps) => {
    const hop = yard().when('tick jump');
    while (!hop.state.knight.isGrounded) {
      hop.when('tick');
    }
    const run = yard().when('tick jump', ...ticks(hop.state.tick - early - 1));
    expect(typesOf(run.when(...ticks(8, 'jump'))).includes('jumped')).toBe(jumps);
  });

  it('passes up through a ledge and lands on it, and down drops back through', () => {
    const run = given(`${Array(5).fill('.....').join('\n')}\n=====\n.....\n.....\n..@..\n#####`);
    const { y } = run.state.knight;
    expect(run.when(...ticks(30, 'jump')).state.knight.y).toBe(y - 4 * 32);
    expect(run.when('tick down', ...ticks(15)).state.knight.y).toBe(y);
  });

  it('can be made once more in the air, only with Spring', () => {
    const thrice = [...ticks(5, 'jump'), 'tick', 'tick jump', 'tick', 'tick jump'];
    const jumpsOf = (abilities) =>
      yard(undefined, { knight: { abilities } })
        .when(...thrice)
        .events.flatMap((event) => (event.type === 'jumped' ? event.from : []));
    expect(jumpsOf([])).toEqual(['ground']);
    expect(jumpsOf(['spring'])).toEqual(['ground', 'air']);
  });
});

describe('a roll', () => {
  it('carries the knight 15 pixels, whatever is held', () => {
    expect(runOf(yard(), ['tick right roll', ...ticks(11, 'left')])).toBe(240);
  });

  it('needs 9 ticks of rest after its 12', () => {
    const mashing = Array.from({ length: 15 }, () => ['tick roll', 'tick']).flat();
    const rolls = yard()
      .when(...mashing)
      .events.filter(({ type }) => type === 'rolled');
    expect(rolls.map(({ until }) => until)).toEqual([13, 34]);
  });

  it('passes through spikes unhurt, where running does not', () => {
    const spikes = () => given('............\n............\n.@..^^......\n############');
    expect(typesOf(spikes().when('tick right roll', ...ticks(20)))).not.toContain('knightHurt');
    expect(typesOf(spikes().when(...ticks(20, 'right')))).toContain('knightHurt');
  });
});
