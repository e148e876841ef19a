import { describe, expect, it } from 'vitest';
import {
  defeated,
  enemyMissed,
  loot,
  playerHit,
  playerMissed,
  turnEnded,
} from '../testing/events.ts';
import { FIRST, given, SECOND } from '../testing/given.ts';

const ARMED = { inventory: { broadsword: 1, knife: 1, hammer: 1 } };

describe.each([
  { weapon: 'hands', amount: 15, percent: 80, hp: 185 },
  { weapon: 'broadsword', amount: 110, percent: 80, hp: 90 },
  { weapon: 'knife', amount: 75, percent: 70, hp: 125 },
  { weapon: 'hammer', amount: 160, percent: 90, hp: 40 },
] as const)('An attack with $weapon', ({ weapon, amount, percent, hp }) => {
  it(`deals ${amount} on a roll under ${percent}, and costs no stamina`, () => {
    given('@&', ARMED)
      .dice({ hit: percent - 1, 'enemy-hit': 99 })
      .when(`attack east ${weapon}`)
      .then(playerHit(FIRST, weapon, { amount, hp }), enemyMissed(FIRST), turnEnded());
  });

  it(`misses on a roll of ${percent}`, () => {
    given('@&', ARMED)
      .dice({ hit: percent, 'enemy-hit': 99 })
      .when(`attack east ${weapon}`)
      .then(playerMissed(FIRST, weapon), enemyMissed(FIRST), turnEnded());
  });
});

describe('An attack', () => {
  it('reaches a diagonal neighbour, and harms nobody else', () => {
    given(['@&', '#&'], ARMED)
      .dice({ hit: 0, 'enemy-hit': 99 })
      .ignoring('missed')
      .when('attack southeast hammer')
      .then(playerHit(SECOND, 'hammer', { amount: 160, hp: 40 }), turnEnded());
  });

  it('adds to earlier wounds', () => {
    const { state } = given('@&')
      .dice({ hit: 0, 'enemy-hit': 99 })
      .when('attack east hands', 'attack east hands');
    expect(state.enemies[FIRST]?.hp).toBe(170);
  });

  it('needs an enemy in the very next cell', () => {
    given('@.r').when('attack east hands').thenRefused('There is no enemy there.');
    given('@r').when('attack west hands').thenRefused('There is no enemy there.');
  });

  it.each(['broadsword', 'knife', 'hammer'])('needs the %s to be carried', (weapon) => {
    given('@r', { underfoot: ARMED.inventory })
      .when(`attack east ${weapon}`)
      .thenRefused(/^You have no /);
  });

  it.each(['attack east hands', 'stab east', 'slam east'])(
    'cannot be aimed at the traveller: %s',
    (command) => {
      given('@ඞ', ARMED).when(command).thenRefused('The traveller cannot be attacked.');
    },
  );
});

describe('A defeat', () => {
  it('comes at 0 HP, and the enemy does not strike back', () => {
    const { state } = given('@r', { enemyHp: { wolf: 15 } })
      .dice({ hit: 0, 'drop-vial': 99 })
      .when('attack east hands')
      .then(
        playerHit(FIRST, 'hands', { amount: 15, hp: 0 }),
        defeated(FIRST, 'wolf'),
        loot(1, 0, 'runes', 25),
        turnEnded(),
      );
    expect(state.enemies).not.toHaveProperty(String(FIRST));
    expect(state.kills).toEqual({ wolf: 1 });
  });

  it('does not come at 1 HP', () => {
    given('@r', { enemyHp: { wolf: 16 } })
      .dice({ hit: 0, 'enemy-hit': 99 })
      .when('attack east hands')
      .then(playerHit(FIRST, 'hands', { amount: 15, hp: 1 }), enemyMissed(FIRST), turnEnded());
  });

  it('leaves its loot on the ground, on top of what lay there, and not in the wallet', () => {
    const { state } = given('@$r', ARMED)
      .dice({ wander: 0, hit: 0, 'drop-vial': 0 })
      .when('wait', 'attack east knife');
    expect(state.maps.woods.items).toEqual({ '1,0': { runes: 75, vial: 1 } });
    expect(state.player.runes).toBe(0);
  });
});

describe.each([
  { glyph: 't', kind: 'undead', runes: 50, drops: { vial: 20, key: 25 } },
  { glyph: '&', kind: 'soldier', runes: 100, drops: { vial: 20, flask: 30 } },
  { glyph: '8', kind: 'keeper', runes: 50, drops: { vial: 20 } },
  { glyph: 'r', kind: 'wolf', runes: 25, drops: { vial: 10 } },
] as const)('The loot of the $kind', ({ glyph, kind, runes, drops }) => {
  const chances = Object.entries(drops) as ['vial' | 'flask' | 'key', number][];

  /** Each lucky item rolls just under its chance, and each other one exactly on it. */
  function kill(lucky: string[]) {
    const rolls = chances.map(([item, percent]) => [
      `drop-${item}`,
      [lucky.includes(item) ? percent - 1 : percent],
    ]);
    return given(`@${glyph}`, { enemyHp: { [kind]: 1 } })
      .dice({ hit: 0, ...Object.fromEntries(rolls) })
      .ignoring('damaged', 'enemyDefeated', 'turnEnded')
      .when('attack east hands');
  }

  it(`is ${runes} runes alone when every item roll fails`, () => {
    kill([]).then(loot(1, 0, 'runes', runes));
  });

  it.each(chances)('has a %s on a roll of its own under %i', (item) => {
    kill([item]).then(loot(1, 0, 'runes', runes), loot(1, 0, item));
  });

  if (chances.length > 1) {
    it('can hold both items', () => {
      const items = chances.map(([item]) => item);
      kill(items).then(loot(1, 0, 'runes', runes), ...items.map((item) => loot(1, 0, item)));
    });
  }
});
