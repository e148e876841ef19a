import type { Invariant } from '@runelog/core';
import { cellIndex, sameCell } from '../shared/grid.ts';
import type { Verdict } from '../shared/verdict.ts';
import { ENEMIES } from './content/enemies.ts';
import type { Event } from './events.ts';
import { weatherOnTurn } from './mechanics/weather.ts';
import { gateAt, groundAt } from './queries.ts';
import {
  BOSS_ID,
  type Enemy,
  GROUND,
  MAP_IDS,
  type MapId,
  PLAYER_ID,
  type Place,
  type State,
  TRAVELLER_ID,
} from './state.ts';

function runesNeverNegative({ player }: State): Verdict {
  return player.runes >= 0 || `player.runes is ${player.runes}`;
}

function walletMatchesLedger({ player, ledger }: State): Verdict {
  const balance = ledger.banked + ledger.earned - ledger.paid - ledger.taken;
  return (
    player.runes === balance ||
    `player.runes is ${player.runes}, but ledger.banked + earned - paid - taken is ${balance}`
  );
}

function gateWhereBossFell({ maps, bossFell, enemies }: State): Verdict {
  const { gates } = maps.bossRoom;
  const boss = enemies[BOSS_ID];
  if (boss && boss.map !== 'bossRoom') {
    return `enemies.${BOSS_ID}.map is ${boss.map}, but the boss never leaves bossRoom`;
  }
  if (boss) {
    return (
      (gates.length === 0 && !bossFell) ||
      'maps.bossRoom.gates must be empty, and bossFell absent, while the boss lives'
    );
  }
  const isThere = bossFell && gates.length === 1 && gateAt(maps.bossRoom, bossFell);
  return isThere ? true : 'maps.bossRoom.gates must hold exactly one gate, at bossFell';
}

function gaugesInRange({ player, enemies, outcome }: State): Verdict {
  if (player.hp < 0 || player.hp > player.maxHp || (player.hp === 0) !== (outcome === 'lost')) {
    return `player.hp is ${player.hp} of ${player.maxHp} while outcome is ${outcome}`;
  }
  if (player.stamina < 0 || player.stamina > player.maxStamina) {
    return `player.stamina is ${player.stamina} of ${player.maxStamina}`;
  }
  const enemy = Object.values(enemies).find(({ hp, maxHp }) => hp <= 0 || hp > maxHp);
  return !enemy || `enemies.${enemy.id}.hp is ${enemy.hp} of ${enemy.maxHp}`;
}

function pathOf(state: State, actor: Place): string {
  if (actor === state.player) {
    return 'player';
  }
  return actor === state.traveller ? 'traveller' : `enemies.${(actor as Enemy).id}`;
}

function oneActorACell(state: State): Verdict {
  const actors: Place[] = [state.player, state.traveller, ...Object.values(state.enemies)];
  const taken = new Set<number>();
  for (const actor of actors) {
    const index = cellIndex(actor) * MAP_IDS.length + MAP_IDS.indexOf(actor.map);
    if (taken.has(index)) {
      const other = actors.find((first) => first.map === actor.map && sameCell(first, actor));
      return `${pathOf(state, actor)} shares its cell with ${pathOf(state, other ?? actor)}`;
    }
    taken.add(index);
  }
  return true;
}

function everyoneOnProperGround({ player, traveller, enemies, maps }: State): Verdict {
  const under = (actor: Place): string => groundAt(maps[actor.map], actor);
  const isAliveInVoid = under(player) === GROUND.void && player.hp > 0;
  if (under(player) === GROUND.wall || isAliveInVoid || gateAt(maps[player.map], player)?.locked) {
    return `player stands on "${under(player)}"`;
  }
  if (under(traveller) === GROUND.wall || under(traveller) === GROUND.void) {
    return `traveller stands on "${under(traveller)}"`;
  }
  for (const enemy of Object.values(enemies)) {
    const ground = under(enemy);
    const isShut = ground === GROUND.wall || ground === GROUND.floor || ground === GROUND.gate;
    if (isShut || (ground === GROUND.void && !ENEMIES[enemy.kind].survivesVoid)) {
      return `enemies.${enemy.id} stands on "${ground}"`;
    }
  }
  return true;
}

function noEnemyHurtsAnother(_state: State, events: readonly Event[]): boolean {
  return !events.some(
    (event) => event.type === 'damaged' && event.by !== PLAYER_ID && event.target !== PLAYER_ID,
  );
}

function travellerLeftAlone(_state: State, events: readonly Event[]): boolean {
  const isCreation = events.some((event) => event.type === 'playerCreated');
  return !events.some(
    (event) =>
      (event.type === 'travellerPlaced' && !isCreation) ||
      (event.type === 'moved' && event.actor === TRAVELLER_ID) ||
      (event.type === 'damaged' && event.target === TRAVELLER_ID),
  );
}

function weatherFollowsTurn({ weather, turn, bossFell }: State): Verdict {
  const due = bossFell ? 'calm' : weatherOnTurn(turn);
  return weather === due || `weather is ${weather} on turn ${turn}, when it should be ${due}`;
}

function everyIdResolves({ enemies, maps }: State): Verdict {
  for (const key in enemies) {
    const { id, kind } = enemies[key] as Enemy;
    const isReserved = id === TRAVELLER_ID || (id === BOSS_ID) !== (kind === 'boss');
    if (id !== Number(key) || isReserved) {
      return `enemies.${key}.id is ${id}; it must match its key, be 1 for the boss alone, and not be 2`;
    }
  }
  const leadsNowhere = (map: MapId): boolean =>
    maps[map].gates.some(({ to }) => groundAt(maps[to.map], to) === GROUND.wall);
  const map = MAP_IDS.find(leadsNowhere);
  return !map || `maps.${map}.gates has a gate that leads into a wall or off its map`;
}

export const invariants: Record<string, Invariant<State, Event>> = {
  'runes-never-negative': runesNeverNegative,
  'wallet-matches-ledger': walletMatchesLedger,
  'gate-where-boss-fell': gateWhereBossFell,
  'gauges-in-range': gaugesInRange,
  'one-actor-a-cell': oneActorACell,
  'everyone-on-proper-ground': everyoneOnProperGround,
  'no-enemy-hurts-another': noEnemyHurtsAnother,
  'traveller-left-alone': travellerLeftAlone,
  'weather-follows-turn': weatherFollowsTurn,
  'every-id-resolves': everyIdResolves,
};
