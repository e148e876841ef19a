import type { Invariant } from '@runelog/core';
import type { Verdict } from '../shared/verdict.ts';
import type { Event } from './events.ts';
import { canWield } from './mechanics/equipment.ts';
import {
  activeHero,
  enemiesOf,
  fightersOf,
  heroesOf,
  isAlive,
  isOver,
  livingEnemies,
  livingHeroes,
} from './queries.ts';
import type { FighterId, State } from './state.ts';

function damageAtLeastOne(_state: State, events: readonly Event[]): Verdict {
  for (const event of events) {
    if (event.type === 'damaged' && event.amount < 1) {
      return `fighters.${event.target}.hp took a blow of ${event.amount}`;
    }
  }
  return true;
}

function gaugesInRange(state: State): Verdict {
  const body = fightersOf(state).find(({ hp, maxHp }) => hp < 0 || hp > maxHp);
  if (body) {
    return `fighters.${body.id}.hp is ${body.hp} of ${body.maxHp}`;
  }
  const mind = heroesOf(state).find(({ mana, maxMana }) => mana < 0 || mana > maxMana);
  return !mind || `fighters.${mind.id}.mana is ${mind.mana} of ${mind.maxMana}`;
}

function exactlyOneActive(state: State): Verdict {
  if (state.phase !== 'fighting') {
    return !state.active || `active is ${state.active}, with no battle going on`;
  }
  return activeHero(state) !== undefined || 'active must be the hero whose command is awaited';
}

function actorIn(event: Event): FighterId | undefined {
  if (event.type === 'turnBegan' || event.type === 'queued') {
    return event.fighter;
  }
  return 'by' in event ? event.by : undefined;
}

function deadNeverAct(state: State, events: readonly Event[]): Verdict {
  const dead = new Set(fightersOf(state).flatMap((each) => (isAlive(each) ? [] : [each.id])));
  if (state.active && dead.has(state.active)) {
    return `active is ${state.active}, who is dead`;
  }
  // Going backwards, a fighter is alive again before the event in which it fell.
  for (const event of events.toReversed()) {
    const actor = actorIn(event);
    if (event.type === 'fell') {
      dead.delete(event.fighter);
    } else if (actor && dead.has(actor)) {
      return `fighters.${actor} is dead, and acts in ${event.type}`;
    }
  }
  return true;
}

function livingWaitInOrder(state: State): Verdict {
  const { phase, queue, active, time } = state;
  const waiting = fightersOf(state).filter(
    (fighter) => phase === 'fighting' && isAlive(fighter) && fighter.id !== active,
  );
  const isQueued = waiting.every(({ id }) => queue.some(({ fighter }) => fighter === id));
  if (!isQueued || queue.length !== waiting.length) {
    return 'queue must hold each living fighter of a battle once, apart from the active one';
  }
  const early = queue.findIndex(({ at }, index) => at < (queue[index - 1]?.at ?? time));
  return early < 0 || `queue.${early}.at is earlier than what comes before it`;
}

function eachWeaponInOnePlace(state: State): Verdict {
  const held = heroesOf(state).flatMap(({ weapon }) => weapon ?? []);
  const placed = [...state.inventory, ...held, ...state.lostWeapons];
  const stray = placed.find(
    (weapon, index) => placed.indexOf(weapon) !== index || !state.acquired.includes(weapon),
  );
  if (stray) {
    return `${stray} must be in acquired, and once in inventory, a hand or lostWeapons`;
  }
  const missing = state.acquired.find((weapon) => !placed.includes(weapon));
  return !missing || `acquired has ${missing}, which is nowhere`;
}

function classAllowsWeapon(state: State): Verdict {
  const hero = heroesOf(state).find((each) => each.weapon && !canWield(each.class, each.weapon));
  return !hero || `fighters.${hero.id}.weapon is ${hero.weapon}, which no ${hero.class} can use`;
}

function phaseMatchesField(state: State): Verdict {
  const { phase, battles, battlesWon } = state;
  const hasFoes = phase === 'fighting' || phase === 'lost';
  const fits =
    livingHeroes(state).length > 0 === (phase !== 'lost') &&
    livingEnemies(state).length > 0 === hasFoes &&
    (hasFoes || isOver(state) || enemiesOf(state).length === 0) &&
    battlesWon < battles === (phase !== 'won');
  return fits || `phase is ${phase}, which does not fit the fighters and battlesWon`;
}

function bandForEachBattle({ bands, battles }: State): Verdict {
  return bands.length === battles || `bands has ${bands.length} for ${battles} battles`;
}

function everyIdResolves({ fighters }: State): Verdict {
  const [key] = Object.entries(fighters).find(([id, fighter]) => fighter?.id !== id) ?? [];
  return !key || `fighters.${key}.id must be ${key}`;
}

export const invariants: Record<string, Invariant<State, Event>> = {
  'every-id-resolves': everyIdResolves,
  'damage-at-least-one': damageAtLeastOne,
  'gauges-in-range': gaugesInRange,
  'exactly-one-active': exactlyOneActive,
  'dead-never-act': deadNeverAct,
  'living-wait-in-order': livingWaitInOrder,
  'each-weapon-in-one-place': eachWeaponInOnePlace,
  'class-allows-weapon': classAllowsWeapon,
  'inventory-never-empty': ({ inventory }) => inventory.length > 0 || 'inventory is empty',
  'band-for-each-battle': bandForEachBattle,
  'phase-matches-field': phaseMatchesField,
};
