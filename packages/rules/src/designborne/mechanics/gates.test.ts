import { describe, expect, it } from 'vitest';
import type { MapId } from '../state.ts';
import { enemyMissed, turnEnded, walked } from '../testing/events.ts';
import type { Drawing } from '../testing/given.ts';
import { FIRST, given } from '../testing/given.ts';

const unlocked = (x: number, y: number) => ({ type: 'gateUnlocked', x, y }) as const;
const arrived = (map: MapId, x: number, y: number) => ({ type: 'gateEntered', map, x, y }) as const;

describe('A locked gate', () => {
  it('cannot be entered, even with a key in hand', () => {
    given('@=', { inventory: { key: 1 } })
      .when('enter east')
      .thenRefused(/Unlock it first/);
  });

  it('needs a key to be carried', () => {
    given('@=', { underfoot: { key: 1 } })
      .when('unlock east')
      .thenRefused(/no Old Key/);
  });

  it('takes one turn to unlock and another to go through', () => {
    const { state } = given('@=', { inventory: { key: 1 } })
      .when('unlock east')
      .then(unlocked(1, 0), turnEnded(1))
      .when('enter east')
      .then(arrived('burialGround', 0, 0), turnEnded(2));
    expect(state.player).toMatchObject({ map: 'burialGround', x: 0, y: 0 });
  });

  it('is unlocked by itself, with a key that serves again', () => {
    const { state } = given(['=.', '.@', '=.'], { inventory: { key: 1 } })
      .when('unlock northwest', 'enter southwest')
      .thenRefused(/locked/)
      .when('unlock southwest')
      .then(unlocked(0, 2), turnEnded(2));
    expect(state.player.inventory).toEqual({ key: 1 });
  });

  it('on the far side stays locked after the player comes through', () => {
    given('@=', { inventory: { key: 1 }, elsewhere: { burialGround: '.=' } })
      .when('unlock east', 'enter east', 'enter east')
      .thenRefused(/Unlock it first/);
  });
});

describe('An unlocked gate', () => {
  it('can be stood on without going through, and entered from there with no key', () => {
    given('@=', { unlocked: true })
      .when('move east')
      .then(walked(1, 0), turnEnded(1))
      .when('enter here')
      .then(arrived('burialGround', 0, 0), turnEnded(2));
  });

  it('cannot be unlocked again', () => {
    given('@=', { unlocked: true, inventory: { key: 1 } })
      .when('unlock east')
      .thenRefused(/already unlocked/);
  });

  it('leaves pursuers behind, with no parting blow', () => {
    const { state } = given('r@=', { unlocked: true })
      .when('enter east')
      .then(arrived('burialGround', 0, 0), turnEnded());
    expect(state.enemies[FIRST]).toMatchObject({ map: 'woods', x: 0, y: 0 });
  });
});

describe('A gate out of reach', () => {
  it.each(['unlock east', 'enter east', 'unlock here', 'enter here'])('refuses %s', (command) => {
    given('@.=', { unlocked: true, inventory: { key: 1 } })
      .when(command)
      .thenRefused('There is no gate there.');
  });
});

describe('Arriving', () => {
  function enterVillage(village: Drawing, x: number, y = 0) {
    const gatesLeadTo = { map: 'village', x, y } as const;
    return given('@=', { unlocked: true, gatesLeadTo, elsewhere: { village } })
      .dice({ 'enemy-hit': 99, wander: 0 })
      .ignoring('moved', 'missed', 'fellIntoVoid', 'turnEnded')
      .when('enter east');
  }

  it('is on the arrival cell when that is free', () => {
    enterVillage('...t', 1).then(arrived('village', 1, 0));
  });

  it('is next to it when an enemy stands there', () => {
    enterVillage('#t..', 1).then(arrived('village', 2, 0));
  });

  it('is never in the Void, in a wall or on another actor', () => {
    enterVillage(['+#t#', 'ඞt+.', '+#+#'], 1, 1).then(arrived('village', 3, 1));
  });

  it('is on the nearest of the free cells', () => {
    enterVillage('..ttttt.', 3).then(arrived('village', 1, 0));
  });

  it('lets the enemies of the new map act in that turn', () => {
    given('@=', { unlocked: true, elsewhere: { burialGround: '.&' } })
      .dice({ 'enemy-hit': 99 })
      .when('enter east')
      .then(arrived('burialGround', 0, 0), enemyMissed(FIRST), turnEnded());
  });
});
