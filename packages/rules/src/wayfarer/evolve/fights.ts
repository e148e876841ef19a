import type { Evolutions } from '../../shared/events.ts';
import type { CombatEvent, EnemyEvent, EventOf } from '../events.ts';
import { enemyById, fighterById } from '../queries/fighters.ts';
import { addLoot, regionOf } from '../state/regions.ts';
import { type Enemy, PLAYER_ID, type State } from '../state.ts';
import { heldBy } from './items.ts';

function newEnemy({ enemy: id, kind, x, y, hp }: EventOf<'enemyStirred' | 'enemySummoned'>): Enemy {
  return {
    id,
    kind,
    x,
    y,
    hp,
    maxHp: hp,
    gear: [],
    hunting: false,
    phase: 0,
    statuses: {},
    readyOn: 0,
  };
}

export const FIGHT_EVOLUTIONS: Evolutions<State, EnemyEvent | CombatEvent> = {
  enemyStirred(state, event) {
    const home = { x: event.x, y: event.y };
    delete regionOf(state, home).dormant[event.enemy];
    state.enemies[event.enemy] = { ...newEnemy(event), home, gear: event.gear };
  },
  enemyWithdrew(state, { enemy: id }) {
    const { home, kind } = enemyById(state, id);
    if (home) {
      regionOf(state, home).dormant[id] = { id, kind, x: home.x, y: home.y };
    }
    delete state.enemies[id];
  },
  enemySummoned(state, event) {
    state.enemies[event.enemy] = { ...newEnemy(event), hunting: true, readyOn: state.turn + 1 };
  },
  enemyAlerted(state, { enemy }) {
    enemyById(state, enemy).hunting = true;
  },
  enemyDelayed(state, { enemy, readyOn }) {
    enemyById(state, enemy).readyOn = readyOn;
  },
  threatMade(state, { enemy, item, cells, landsOn }) {
    enemyById(state, enemy).threat = { item, cells, landsOn };
  },
  threatEnded(state, { enemy }) {
    delete enemyById(state, enemy).threat;
  },
  phaseBegan(state, { enemy, phase }) {
    enemyById(state, enemy).phase = phase;
  },
  enemyDefeated(state, { enemy, points }) {
    delete state.enemies[enemy];
    state.tally.kills += 1;
    state.tally.points += points;
  },
  lootDropped: (state, event) => addLoot(state, { ...event, blessing: 0 }),

  itemUsed(state, { actor, item, readyOn }) {
    heldBy(state, actor, item).readyOn = readyOn;
  },
  damaged(state, { target, by, amount, hp, combo, wounds = 0 }) {
    fighterById(state, target).hp = hp;
    state.player.wounds += wounds;
    state.tally[target === PLAYER_ID ? 'damageTaken' : 'damageDealt'] += amount;
    state.tally.combos += combo && by === PLAYER_ID ? 1 : 0;
  },
  healed(state, { target, amount }) {
    fighterById(state, target).hp += amount;
  },
  statusGained(state, { target, status, endsOn }) {
    fighterById(state, target).statuses[status] = endsOn;
  },
  statusLost(state, { target, status }) {
    delete fighterById(state, target).statuses[status];
  },
};
