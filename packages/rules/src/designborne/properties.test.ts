import { attempt, brokenInvariant, type Command, formatCommand } from '@runelog/core';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { commands } from './commands.ts';
import type { Event } from './events.ts';
import { designborne } from './game.ts';
import { BOSS_ID, type State, stateSchema } from './state.ts';
import {
  bossFights,
  markets,
  type Plan,
  type Played,
  plans,
  play,
  simulationOf,
} from './testing/generated.ts';

const SEED = 2099;
const SLOW = { timeout: 60_000 };

const trading = plans(markets, ['buy', 'buy', 'buy', 'sell', 'sell', 'use']);
const fighting = plans(bossFights, ['slam', 'slam', 'attack', 'stab', 'move', 'unlock', 'enter']);
const anything = plans(fc.oneof(markets, bossFights), Object.keys(commands));

function forAll(arbitrary: fc.Arbitrary<Plan>, numRuns: number, check: (plan: Plan) => void): void {
  fc.assert(fc.property(arbitrary, check), { seed: SEED, numRuns });
}

/** Counts how often each named case came up, to show that a property was put to the test. */
class Cases {
  readonly #counts = new Map<string, number>();

  count(cases: Record<string, boolean>): void {
    for (const [name, happened] of Object.entries(cases)) {
      this.#counts.set(name, (this.#counts.get(name) ?? 0) + Number(happened));
    }
  }

  expectEachReached(): void {
    expect(this.#counts.size, 'cases counted').toBeGreaterThan(0);
    for (const [name, count] of this.#counts) {
      expect.soft(count, name).toBeGreaterThanOrEqual(3);
    }
  }
}

function walletChange(event: Event): number {
  switch (event.type) {
    case 'runesBanked':
      return event.amount;
    case 'sold':
      return event.price;
    case 'bought':
    case 'purchaseSwindled':
      return -event.price;
    case 'saleSwindled':
      return -event.taken;
    default:
      return 0;
  }
}

function tradeCases({ events, before, after }: Played): Record<string, boolean> {
  const deal: Record<string, unknown> = events[0] ?? {};
  const { runes } = before.player;
  const isKnifeSwindle = deal.type === 'saleSwindled' && deal.item === 'knife';
  const hasFailed = deal.type === 'purchaseFailed';
  return {
    'a purchase with the exact balance': deal.type === 'bought' && after.player.runes === 0,
    'a surcharge paid': deal.type === 'bought' && deal.deal === 'surcharge',
    'a discount': deal.type === 'bought' && deal.deal === 'discount',
    'a purchase one rune short': hasFailed && deal.price === runes + 1,
    'a surcharge out of reach': hasFailed && deal.deal === 'surcharge' && runes >= 100,
    'a broadsword swindle': deal.type === 'purchaseSwindled',
    'a flask swindle': deal.type === 'saleSwindled' && deal.item === 'flask',
    'a knife swindle paid in full': isKnifeSwindle && runes >= 175,
    'a knife swindle that empties the wallet': isKnifeSwindle && runes > 0 && runes < 175,
    'a sale at double the price': deal.type === 'sold' && deal.deal === 'bonus',
    'runes banked': deal.type === 'itemUsed' && deal.item === 'runes',
  };
}

describe('Runes', SLOW, () => {
  it('are never negative, and change only by what the events say', () => {
    const cases = new Cases();
    forAll(trading, 800, (plan) => {
      let wallet = plan.state.player.runes;
      for (const step of play(plan)) {
        wallet += step.events.map(walletChange).reduce((total, change) => total + change, 0);
        expect(wallet).toBeGreaterThanOrEqual(0);
        expect(step.after.player.runes).toBe(wallet);
        cases.count(tradeCases(step));
      }
    });
    cases.expectEachReached();
  });
});

/** The boss room's gates, both as listed and as drawn in the terrain. */
function bossRoomGates({ maps: { bossRoom } }: State) {
  const drawn = bossRoom.terrain.flatMap((row, y) =>
    [...row].flatMap((ground, x) => (ground === '=' ? [{ x, y }] : [])),
  );
  return { listed: bossRoom.gates.map(({ x, y }) => ({ x, y })), drawn };
}

function fatalBlow({ events }: Played) {
  return events
    .filter((event) => event.type === 'damaged')
    .find(({ target, hp }) => target === BOSS_ID && hp === 0);
}

function fightCases(step: Played, start: State): Record<string, boolean> {
  const cause = fatalBlow(step)?.cause;
  const boss = step.before.enemies[BOSS_ID];
  const fell = cause && boss;
  const ground = fell ? step.before.maps.bossRoom.terrain[fell.y]?.[fell.x] : undefined;
  return {
    'a kill by a plain attack': Boolean(fell) && step.command[0] === 'attack',
    'a kill by a stab': cause === 'stab',
    'a kill by a slam': cause === 'slam',
    'a kill by splash': cause === 'splash',
    'a kill on the Void': ground === '+',
    'a kill on a spawner': ground === 'h' || ground === 'm',
    'a kill after the boss has moved': Boolean(fell) && boss?.x !== start.enemies[BOSS_ID]?.x,
    'a kill that kills the player too': Boolean(fell) && step.after.player.killedBy === 'splash',
    'the boss outliving the player': !cause && Boolean(boss) && step.after.outcome === 'lost',
    'leaving by the gate': step.command[0] === 'enter',
  };
}

describe("The boss's gate", SLOW, () => {
  it('appears exactly when and where the boss falls', () => {
    const cases = new Cases();
    forAll(fighting, 600, (plan) => {
      const falls: { x?: number; y?: number }[] = [];
      for (const step of play(plan)) {
        const isFatal = fatalBlow(step) !== undefined;
        if (isFatal) {
          // The player acts first, so the boss dies where the step found it.
          const { x, y } = step.before.enemies[BOSS_ID] ?? {};
          falls.push({ x, y });
          const { gates, items } = step.after.maps.bossRoom;
          expect(gates).toMatchObject([{ locked: true, to: { map: 'woods' } }]);
          expect(items[`${x},${y}`]?.runes).toBeGreaterThanOrEqual(5000);
        }
        expect(step.events.filter(({ type }) => type === 'gateRose')).toHaveLength(Number(isFatal));
        expect(bossRoomGates(step.after)).toEqual({ listed: falls, drawn: falls });
        expect(BOSS_ID in step.after.enemies).toBe(falls.length === 0);
        cases.count(fightCases(step, plan.state));
      }
    });
    cases.expectEachReached();
  });
});

const WELL_FORMED: Command[] = Object.entries(commands).flatMap(([verb, slots]) =>
  (slots as readonly (readonly string[])[]).reduce<Command[]>(
    (starts, words) => starts.flatMap((start) => words.map((word): Command => [...start, word])),
    [[verb]],
  ),
);

describe('In any run', SLOW, () => {
  it('the legal commands are accepted, and all others are refused', () => {
    const cases = new Cases();
    forAll(fc.oneof(anything, fighting), 250, (plan) => {
      const state = play(plan).at(-1)?.after ?? plan.state;
      const simulation = simulationOf({ ...plan, state });
      const kinds = WELL_FORMED.map((command) => {
        const { kind } = attempt(simulation, 1, command);
        simulation.world.rollback();
        return kind;
      });
      const accepted = WELL_FORMED.filter((_, index) => kinds[index] === 'accepted');
      const legal = designborne.legal(state);
      expect(kinds).not.toContain('fault');
      expect(legal.map(formatCommand).toSorted()).toEqual(accepted.map(formatCommand).toSorted());
      for (const verb of Object.keys(commands)) {
        cases.count({ [`a legal ${verb}`]: legal.some(([candidate]) => candidate === verb) });
      }
      cases.count({ 'a game that is over': state.outcome !== 'playing' });
    });
    cases.expectEachReached();
  });

  it('the frozen and the private world agree', () => {
    forAll(fc.oneof(anything, fighting), 150, (plan) => {
      const simulation = simulationOf(plan, 'private');
      for (const { command, events, after } of play(plan)) {
        expect(simulation.play(command)).toMatchObject({ kind: 'accepted', events });
        expect(simulation.state).toEqual(after);
      }
    });
  });

  it('the state survives JSON, fits its schema and holds the invariants', () => {
    forAll(fc.oneof(anything, fighting, trading), 150, (plan) => {
      for (const { events, after } of play(plan)) {
        const restored = JSON.parse(JSON.stringify(after));
        expect(restored).toStrictEqual(after);
        expect(v.safeParse(stateSchema, restored).issues).toBeUndefined();
        expect(brokenInvariant(designborne, restored, events)).toBeUndefined();
      }
    });
  });
});
