import { purse } from '@runelog/core/testing';
import { designborne } from '@runelog/rules';
import { describe, expect, it } from 'vitest';
import { playing, playingIn } from './support/screens.ts';

const ROOM = ['.....', '.....', '..@..', '.....', '.....'];

describe('the main screen', () => {
  it('shows the gauges, runes, turn, weather, and nearby enemies with their health', () => {
    const game = playingIn('@..8..r', { hp: 90, runes: 35, turn: 4, enemyHp: { keeper: 60 } });
    for (const shown of [
      /HP +90\/150/,
      /Stamina +200\/200/,
      /Runes +35/,
      /Turn +4/,
      /Weather +Rainy 3/,
      /8 Keeper +3E +60/,
      /r Wolf +6E +25/,
      /@\.\.8\.\.r/,
    ]) {
      expect(game.screen()).toMatch(shown);
    }
  });

  it('draws the traveller as ඞ, or with ASCII alone as T', () => {
    const game = playingIn('@.ඞ');
    expect(game.screen()).toContain('@.ඞ');
    expect(game.frame(undefined, true).toText()).toContain('@.T');
  });

  it('keeps the player in sight in a small window', () => {
    const game = playingIn(`${'.'.repeat(59)}@`);
    expect(game.frame({ columns: 40, rows: 12 }).toText()).toContain('..@');
  });

  it('gives a new player each hint once, with the keys filled in', async () => {
    const seen = new Set();
    const game = playing(designborne, {}, seen);
    expect(game.screen()).toContain('Hint: Move your hero');
    await game.press('l', 'l');
    expect(game.screen()).toContain('Hint: Press [g] to take');
    expect(playing(designborne, {}, seen).screen()).not.toContain('Hint: Move your hero');
  });
});

describe('keys', () => {
  it.each([
    ['north', 'up', 'k', '8'],
    ['southwest', 'end', 'b', '1'],
    ['east', 'right', 'l', '6'],
    ['northwest', 'home', 'y', '7'],
  ])('move %s by arrow, vi key and number pad', async (direction, ...keys) => {
    for (const key of keys) {
      const game = playingIn(ROOM);
      await game.press(key);
      expect(game.commands()).toEqual([`move ${direction}`]);
    }
  });

  it('attack with the best weapon on bumping, and unlock and then enter a gate', async () => {
    const fight = playingIn('@8', { inventory: { knife: 1, broadsword: 1 } });
    await fight.press('l');
    expect(fight.commands()).toEqual(['attack east broadsword']);
    const gate = playingIn('@=', { inventory: { key: 1 } });
    await gate.press('l', 'l');
    expect(gate.commands()).toEqual(['unlock east', 'enter east']);
  });

  it('leave the log byte for byte as it was when they only look, or are cancelled', async () => {
    const inventory = { hammer: 1, knife: 1, vial: 2 };
    const game = playingIn(['ඞ@8', '.+.'], { inventory });
    const before = game.tape.text;
    const openers = [
      ['x', 'tab', 'l'],
      ['i', 'down', 'enter'],
      ['enter'],
      ['h', 'down'],
      ['m'],
      ['s'],
      ['a', 'enter'],
      ['t'],
      ['j'],
      ['v'],
      ['?'],
      ['p'],
      [':', 'w'],
      ['N', 'x'],
      ['q'],
    ];
    for (const keys of openers) {
      const closed = game.screen();
      await game.press(...keys);
      expect(game.screen()).not.toBe(closed);
      await game.press('escape');
      expect(game.screen()).toBe(closed);
    }
    expect(game.tape.text).toBe(before);
  });
});

describe('questions', () => {
  it('stand before the Void, and a held y does not answer them', async () => {
    const game = playingIn(['+.', '.@']);
    await game.press('y', 'y', 'y');
    expect(game.screen()).toContain('it will kill you');
    expect(game.commands()).toEqual([]);
    await game.press('Y');
    expect(game.screen()).toMatch(/YOU DIED[\s\S]*Swallowed by the Void[\s\S]*Turns +1/);
  });

  it('warn that the boss room has no way out', async () => {
    const game = playingIn('@=', { unlocked: true, gatesLeadTo: { map: 'bossRoom', x: 1, y: 1 } });
    await game.press('l');
    expect(game.screen()).toContain('no way out');
    await game.press('enter');
    expect(game.commands()).toEqual([]);
  });
});

describe('aiming', () => {
  it("marks the slam's area around the target, not around the player", async () => {
    const game = playingIn(['.....', '.8@t.', '.....'], { inventory: { hammer: 1 } });
    await game.press('m', 'l');
    const { marks } = game.app.display({ columns: 80, rows: 24 });
    const cells = (style) =>
      marks.filter((mark) => mark.style === style).map(({ x, y }) => `${x},${y}`);
    expect(cells('cursor')).toEqual(['3,1']);
    expect(cells('area').sort()).toEqual(['2,0', '2,1', '2,2', '3,0', '3,2', '4,0', '4,1', '4,2']);
    await game.press('enter');
    expect(game.commands()).toEqual(['slam east']);
  });
});

describe('travel', () => {
  it('goes around the Void to an item', async () => {
    const game = playingIn(['@++a', '.++.', '....']);
    await game.press('t', 'a');
    expect(game.state()).toMatchObject({ outcome: 'playing', player: { x: 3, y: 0 } });
  });

  it('goes to a chosen cell, and up to a gate', async () => {
    const game = playingIn('@......=', { inventory: { key: 1 } });
    await game.press('x', 'l', 'l', 'enter');
    expect(game.state().player.x).toBe(2);
    await game.press('>');
    expect(game.state().player.x).toBe(6);
  });

  it('does not set out where only the Void leads', async () => {
    const game = playingIn('@+a');
    await game.press('t', 'a');
    expect(game.screen()).toContain('no safe way');
    expect(game.commands()).toEqual([]);
  });

  it('stops for danger before any blow', async () => {
    const game = playingIn(
      ['@..............a', '###########.####', '###########.####', '###########r####'],
      { following: ['wolf'] },
    );
    await game.press('t', 'a');
    expect(game.screen()).toContain('A Red Wolf is close');
    expect(game.state().player.hp).toBe(150);
  });

  it('stops at any key', async () => {
    const game = playingIn('@......=', { inventory: { key: 1 } });
    await game.app.press('>');
    await game.press('l');
    expect(game.commands()).toEqual(['move east']);
    await game.press('c');
    expect(game.state().player.x).toBe(6);
  });
});

describe('chores', () => {
  it('take all that is underfoot and bank the runes, as ordinary turns', async () => {
    const game = playingIn('@', { underfoot: { runes: 75, vial: 2 } });
    await game.press('g');
    expect(game.commands()).toEqual(['take vial', 'take vial', 'take runes', 'use runes']);
  });

  it('stalk an enemy so that the first blow is the player’s', async () => {
    const game = playingIn('@.......t.#', { following: ['undead'] });
    await game.press('tab', 'tab');
    while (!game.commands().includes('attack east hands')) {
      expect(game.state().player.hp).toBe(150);
      expect(game.commands().length).toBeLessThan(10);
      await game.press('tab');
    }
    expect(game.commands()[0]).toBe('move east');
  });

  it('do not fight for a player who is badly hurt', async () => {
    const game = playingIn('@t', { hp: 50 });
    await game.press('tab');
    expect(game.commands()).toEqual([]);
  });
});

describe('rest', () => {
  it('drinks in a puddle until HP is full', async () => {
    const game = playingIn('@', { hp: 140, under: { '@': '~' } });
    await game.press('r');
    expect(game.commands()).toEqual(Array(10).fill('drink'));
    expect(game.screen()).toContain('(x10)');
  });

  it('takes no turn beside an enemy', async () => {
    const game = playingIn('@t', { stamina: 0 });
    await game.press('r');
    expect(game.commands()).toEqual([]);
  });
});

describe('trade', () => {
  it('shows prices and odds, and stays open on the same row', async () => {
    const game = playingIn('@ඞ', { runes: 500, inventory: { bloodberry: 1, hammer: 1 } });
    await game.press('l');
    expect(game.screen()).toMatch(/Buy Great Knife +300[\s\S]*Sell Giant Hammer \(have 1\) +250/);
    expect(game.screen()).toContain('25% of the time');
    await game.press('E');
    expect(game.screen()).toContain('your best weapon');
    await game.press('y', 'enter');
    expect(game.commands()).toEqual(['sell hammer', 'sell hammer']);
    expect(game.state().player).toMatchObject({ runes: 750, inventory: { bloodberry: 1 } });
  });
});

describe("the boss's defeat", () => {
  it('raises a banner that arrows do not dismiss, and retiring then wins', async () => {
    const game = playingIn('@Y', { maxHp: 5000, enemyHp: { boss: 1 }, inventory: { key: 1 } });
    await game.press(...Array(20).fill('l'));
    expect(game.screen()).toContain('FOREST WATCHER FELLED');
    await game.press('enter', 'l', 'l', 'g', 'R', 'Y');
    expect(game.screen()).toMatch(/VICTORY[\s\S]*Runes in the wallet +5000/);
  });
});

describe('notes', () => {
  it.each(['狼'.repeat(70), 'x'.repeat(300), '👩‍👩‍👧 é\u202e'])(
    'fit the screen as text in case %#',
    async (text) => {
      const game = playingIn(ROOM);
      await game.press('N', ...[...text].map((key) => (key === ' ' ? 'space' : key)), 'enter');
      expect(game.tape.text).toContain(`"note":"${text}"`);
      expect(game.screen()).toContain('Noted:');
      expect(game.screen()).not.toContain('\u202e');
      expect(game.frame().cells).toHaveLength(80 * 24);
      expect(game.frame(undefined, true).toText()).toMatch(/^([ -~]{0,80}\n?){24}$/);
    },
  );
});

describe('a game with no view or controls', () => {
  it('is played from a menu of its legal commands', async () => {
    const game = playing(purse);
    await game.press('enter', 'b', 'c');
    expect(game.commands()).toEqual(['hoard', 'leave']);
    expect(game.screen()).toContain('YOU WON');
  });

  it('says where the log is after a fault, and goes on from the last good state', async () => {
    const game = playing(purse);
    await game.press(':', ...'trip', 'enter');
    expect(game.screen()).toMatch(/A FAULT[\s\S]*tripped[\s\S]*test\.jsonl/);
    await game.press('enter', 'enter', 'b');
    expect(game.state()).toMatchObject({ coins: 10, hoard: [{ gems: 2 }] });
  });

  it('stays playable when its view throws', () => {
    const game = playing({ ...purse, view: (state) => state.missing.tiles });
    expect(game.screen()).toMatch(/The view failed[\s\S]*coins +10/);
  });
});
