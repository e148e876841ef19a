import { type Evolutions, evolver } from '../shared/events.ts';
import type { Event } from './events.ts';
import { fighterById, heroesOf, isHero } from './queries.ts';
import { ENEMY_IDS, type FighterId, type State } from './state.ts';

function leaveQueue(state: State, id: FighterId): void {
  state.queue = state.queue.filter(({ fighter }) => fighter !== id);
}

function endTurnOf(state: State, id: FighterId): void {
  if (state.active === id) {
    delete state.active;
  }
}

function stopClock(state: State): void {
  state.queue = [];
  delete state.active;
}

const EVOLUTIONS: Evolutions<State, Event> = {
  questBegan(state, { battles, inventory }) {
    state.battles = battles;
    state.inventory = [...inventory];
    state.acquired = [...inventory];
  },
  recruited(state, { hero: id, class: heroClass, hp, mana, defence }) {
    const gauges = { hp, maxHp: hp, mana, maxMana: mana };
    state.fighters[id] = { id, class: heroClass, ...gauges, defence, statuses: {} };
  },
  weaponStowed(state, { hero, weapon }) {
    delete fighterById(state, hero).weapon;
    state.inventory.push(weapon);
  },
  weaponEquipped(state, { hero, weapon }) {
    fighterById(state, hero).weapon = weapon;
    state.inventory = state.inventory.filter((each) => each !== weapon);
  },
  weaponLost(state, { hero, weapon }) {
    delete fighterById(state, hero).weapon;
    state.lostWeapons.push(weapon);
  },

  queued(state, { fighter, at, place }) {
    state.queue.splice(place, 0, { fighter, at });
    endTurnOf(state, fighter);
  },
  turnBegan(state, { fighter, time }) {
    leaveQueue(state, fighter);
    state.active = fighter;
    state.time = time;
    state.totals.turns += isHero(fighterById(state, fighter)) ? 1 : 0;
  },
  turnLost(state, { fighter }) {
    endTurnOf(state, fighter);
  },

  spellCast(state, { by, mana }) {
    fighterById(state, by).mana -= mana;
    state.totals.spells += 1;
  },
  damaged(state, { target, hp }) {
    const victim = fighterById(state, target);
    state.totals[isHero(victim) ? 'taken' : 'dealt'] += victim.hp - hp;
    victim.hp = hp;
  },
  healed(state, { target, amount }) {
    fighterById(state, target).hp += amount;
  },
  afflicted(state, { target, status, damage, turns }) {
    fighterById(state, target).statuses[status] = { damage, turns };
  },
  statusWaned(state, { target, status, turns }) {
    const { statuses } = fighterById(state, target);
    const affliction = statuses[status];
    if (affliction && turns > 0) {
      affliction.turns = turns;
    } else {
      delete statuses[status];
    }
  },
  fell(state, { fighter }) {
    const fallen = fighterById(state, fighter);
    fallen.statuses = {};
    leaveQueue(state, fighter);
    endTurnOf(state, fighter);
    if (!isHero(fallen)) {
      state.kills[fallen.kind] = (state.kills[fallen.kind] ?? 0) + 1;
    }
  },

  bandGathered(state, { kinds }) {
    state.bands.push([...kinds]);
  },
  battleStarted(state) {
    state.phase = 'fighting';
    state.time = 0;
  },
  enemyAppeared(state, { enemy: id, kind, hp, attack, defence, weight }) {
    state.fighters[id] = { id, kind, hp, maxHp: hp, attack, defence, weight, statuses: {} };
  },
  battleWon(state, { battle }) {
    state.battlesWon = battle;
    stopClock(state);
  },
  restBegan(state) {
    state.phase = 'resting';
    for (const id of ENEMY_IDS) {
      delete state.fighters[id];
    }
    for (const hero of heroesOf(state)) {
      hero.statuses = {};
    }
  },
  manaRestored(state, { hero, amount }) {
    fighterById(state, hero).mana += amount;
  },
  lootFound(state, { weapon }) {
    state.inventory.push(weapon);
    state.acquired.push(weapon);
  },
  questWon(state) {
    state.phase = 'won';
  },
  partyFell(state, { beatenBy }) {
    state.phase = 'lost';
    state.beatenBy = beatenBy;
    stopClock(state);
  },
};

export const EVENT_TYPES = Object.keys(EVOLUTIONS) as Event['type'][];

export const evolve = evolver<State, Event>('Final Reality', EVOLUTIONS);
