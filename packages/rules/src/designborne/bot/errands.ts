import type { Point } from '@runelog/core';
import { areAdjacent, directionTo, distance, sameCell } from '../../shared/grid.ts';
import type { Command } from '../commands.ts';
import { carried, currentMap, pileAt } from '../queries.ts';
import { BOSS_ID, type MapId, type State } from '../state.ts';
import { type Appraisal, pileToFetch, takeUnderfoot, useIfCarried } from './supplies.ts';
import { nearest } from './walking.ts';

/** Somewhere to go. `deed` is set once the player is near enough to do what they came for. */
export interface Errand {
  readonly goal: Point;
  readonly deed?: Command | undefined;
}

const NEXT_MAP: Readonly<Record<MapId, MapId>> = {
  village: 'burialGround',
  burialGround: 'woods',
  woods: 'bossRoom',
  bossRoom: 'woods',
};

export function fetchLoot(state: State, appraise: Appraisal): Errand | undefined {
  const deed = takeUnderfoot(state, appraise);
  const goal = deed ? state.player : pileToFetch(state, appraise);
  return goal && { goal, deed };
}

/** Whoever stands beside a spawner gets the first blow at all that comes out of it. */
export function ambush(state: State): Errand | undefined {
  const { spawners } = currentMap(state);
  const goal = nearest(state, (cell) => spawners.some((spawner) => areAdjacent(spawner, cell)));
  return goal && { goal, deed: goal.moves === 0 ? ['wait'] : undefined };
}

export function seekBoss(state: State): Errand | undefined {
  const boss = state.enemies[BOSS_ID];
  return boss?.map === state.player.map ? { goal: boss } : undefined;
}

export function pressOn(state: State): Errand | undefined {
  const { player } = state;
  const gate = currentMap(state).gates.find(({ to }) => to.map === NEXT_MAP[player.map]);
  if (!gate || (gate.locked && carried(state, 'key') === 0)) {
    return undefined;
  }
  const deed: Command = [gate.locked ? 'unlock' : 'enter', directionTo(player, gate)];
  return { goal: gate, deed: distance(player, gate) <= 1 ? deed : undefined };
}

/** The boss's runes lie on its gate, so they come between unlocking and entering. */
function leaveWithSpoils(state: State): Errand | undefined {
  const gate = currentMap(state).gates.find((gate) => !gate.locked && pileAt(state, gate).runes);
  if (!gate) {
    return pressOn(state);
  }
  return { goal: gate, deed: sameCell(state.player, gate) ? ['take', 'runes'] : undefined };
}

export function finish(state: State): Errand | undefined {
  const { player, bossFell } = state;
  if (!bossFell) {
    return undefined;
  }
  const leaving = player.map === 'bossRoom' ? leaveWithSpoils(state) : undefined;
  return leaving ?? { goal: player, deed: useIfCarried(state, 'runes') ?? ['retire'] };
}
