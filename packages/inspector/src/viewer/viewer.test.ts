import { readHeader } from '@runelog/core';
import { logOf, purse, record, taped, times } from '@runelog/core/testing';
import { App } from '@runelog/player';
import { paint } from '@runelog/player/terminal';
import { describe, expect, it, vi } from 'vitest';
import { Viewer } from '../index.ts';

const TEXT = record(purse, [
  'flip',
  'hoard',
  ...times(98, 'flip'),
  'note look',
  ...times(100, 'flip'),
  'trip',
  'hoard',
  'leave',
]);

function watching(log = logOf(TEXT), options = {}) {
  const app = new App();
  const playOnFrom = vi.fn();
  app.open(new Viewer(app, log, purse, { playOnFrom, ...options }));
  const screen = () => paint((size) => app.display(size), { columns: 80, rows: 24 }).toText();
  /** Presses keys, and returns the screen. */
  const after = async (...keys) => {
    for (const key of keys) {
      await app.press(key);
    }
    return screen();
  };
  const afterTicks = async (most) => {
    for (let tick = 0; tick < most && app.tickMs !== undefined; tick += 1) {
      await app.tick();
    }
    return screen();
  };
  return { app, playOnFrom, after, afterTicks };
}

describe('the viewer', () => {
  it("shows the game's view, the command's draws and events, and what changed", async () => {
    const screen = await watching().after('right');
    for (const part of [
      /coins +11/,
      'step 1: flip',
      'heads #0 rolled 11, under 50',
      'coins: 10 -> 11',
      'Step 1 of 202',
    ]) {
      expect(screen).toMatch(part);
    }
  });

  it('marks notes and faults on the timeline', async () => {
    expect(await watching().after()).toMatch(/^=─{38}\*─{38}!─$/m);
  });

  it('steps by event, forward and back, across commands', async () => {
    const { after } = watching();
    expect(await after('right', 'down')).toMatch(/coins +10\nflips +1\n[\s\S]*event 1 of 2/);
    expect(await after('down', 'down')).toMatch(/\[\{"gems":1\}\][\s\S]*step 2: hoard/);
    expect(await after('up')).toMatch(/coins +11[\s\S]*step 1: flip.*event 2 of 2/);
  });

  it('stays put at either end', async () => {
    const { after } = watching();
    expect(await after('left', '[', 'up', 'up')).toContain('Step 0 of');
    expect(await after('end', 'right', ']', 'down', 'down')).toMatch(/Step 202 of 202.*won/);
  });

  it('goes to a step, and says when what was typed is none', async () => {
    const { after } = watching();
    expect(await after('g', '4', '2', 'enter')).toMatch(/flips +41\n[\s\S]*Step 42 of/);
    expect(await after('g', 'x', 'enter')).toContain('"x" is not the number of a step');
  });

  it('jumps to notes, faults and events, and says when there is none', async () => {
    const { after } = watching();
    expect(await after('n')).toContain('note after step 100: look');
    expect(await after('n')).toContain('There is no later note.');
    expect(await after('f')).toMatch(/coins +1\d\d\d[\s\S]*FAULT after step 200: trip/);
    expect(await after('/', ...'polished', 'enter')).toMatch(/step 201: hoard.*event 2 of 2/);
    expect(await after(',')).toContain('step 2: hoard');
  });

  it('meets each of several faults after one step, when playing, searching or opening', async () => {
    const log = logOf(record(purse, ['hoard', 'trip', 'overdraw', 'hoard']));
    const { after, afterTicks } = watching(log);
    for (const fault of ['step 1: trip', 'step 1: overdraw']) {
      await after('space');
      expect(await afterTicks(9)).toContain(`FAULT after ${fault}`);
    }
    expect(await after('home', '/', ...'gained', 'enter', '.')).toContain(
      'FAULT after step 1: overdraw',
    );
    expect(await watching(log, { at: 'fault:2' }).after()).toContain('step 1: overdraw');
  });

  it('opens at a fault when asked', async () => {
    expect(await watching(undefined, { at: 'fault' }).after()).toContain('FAULT after step 200');
  });

  it('plays one step a tick, and pauses', async () => {
    const { after, afterTicks } = watching();
    await after('space');
    expect(await afterTicks(3)).toMatch(/Step 3 of 202 +playing/);
    await after('space');
    expect(await afterTicks(3)).toMatch(/Step 3 of 202 +paused/);
  });

  it.each([0, 2, 4])(
    'stops at the same note, fault and end when %i notches faster',
    async (notches) => {
      const { after, afterTicks } = watching();
      await after(...'+'.repeat(notches));
      for (const stop of ['Step 100 of', 'FAULT after step 200', 'Step 202 of']) {
        await after('space');
        expect(await afterTicks(500)).toContain(stop);
      }
    },
  );

  it('explains a value at the playhead', async () => {
    expect(await watching().after('f', 'w', ...'coins', 'enter')).toMatch(
      /at the fault after step 200[\s\S]*gained amount=1000/,
    );
  });

  it('plays on from the step on screen, but not from the end of the game', async () => {
    const { after, playOnFrom } = watching();
    expect(await after('end', 'p')).toContain('The game is over here');
    await after('enter', 'left', 'p');
    expect(playOnFrom.mock.calls).toEqual([[201]]);
  });

  it('follows a log that grows, until the watcher steps back', async () => {
    const tape = taped(purse);
    const source = {
      name: 'live.jsonl',
      get size() {
        return tape.text.length;
      },
      read: (offset, length) => Buffer.from(tape.text.slice(offset, offset + length)),
    };
    const { after, afterTicks } = watching(readHeader(source), { follow: true });
    tape.recording.play('hoard');
    expect(await afterTicks(2)).toMatch(/Step 1 of 1 +following/);
    await after('left');
    tape.recording.play('hoard');
    expect(await afterTicks(2)).toMatch(/Step 0 of 2 +paused/);
    expect(await after('end')).toMatch(/Step 2 of 2 +following/);
  });

  it('shows all that precedes damage, and then names it', async () => {
    const { after } = watching(logOf(TEXT.replace('"n":2,"cmd":"hoard"', '"n":2,"cmd":"board"')));
    expect(await after('right')).toContain('step 1: flip');
    expect(await after('right')).toMatch(/damaged at line 4[\s\S]*Step 1 of/);
  });
});
