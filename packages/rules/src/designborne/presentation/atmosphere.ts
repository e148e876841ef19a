import type { Atmosphere, Light, Music, Weather } from '@runelog/core';
import { MAPS } from '../content/maps.ts';
import { currentMap } from '../queries.ts';
import { BOSS_ID, type MapId, type State } from '../state.ts';
import { isRaining } from './ground.ts';

const DARKNESS: Readonly<Record<MapId, number>> = {
  village: 15,
  burialGround: 25,
  woods: 20,
  bossRoom: 25,
};

function weatherOf(state: State): Weather | undefined {
  const { map } = state.player;
  if (isRaining(state)) {
    return 'rain';
  }
  if (MAPS[map].isForest && state.weather === 'sunny') {
    return 'sun';
  }
  return map === 'burialGround' ? 'fog' : undefined;
}

function lightsOf(state: State): Light[] {
  const { player, traveller } = state;
  const lights: Light[] = [{ x: player.x, y: player.y, radius: 6, colour: 'brown' }];
  for (const { x, y, locked } of currentMap(state).gates) {
    lights.push({ x, y, radius: 2, colour: locked ? 'yellow' : 'green' });
  }
  if (traveller.map === player.map) {
    lights.push({ x: traveller.x, y: traveller.y, radius: 3, colour: 'yellow' });
  }
  const boss = state.enemies[BOSS_ID];
  if (boss?.map === player.map) {
    lights.push({ x: boss.x, y: boss.y, radius: 3, colour: 'purple' });
  }
  return lights;
}

export function atmosphereOf(state: State): Atmosphere {
  const weather = weatherOf(state);
  const darkness = weather === 'sun' ? 0 : DARKNESS[state.player.map];
  return { weather, darkness, lights: lightsOf(state) };
}

/** It goes by the map, since enemies come and go too often for a tune to follow them. */
export function musicOf(state: State): Music | undefined {
  const { map } = state.player;
  if (state.outcome !== 'playing') {
    return undefined;
  }
  if (state.enemies[BOSS_ID]?.map === map) {
    return 'boss';
  }
  if (state.bossFell || map === 'village') {
    return 'calm';
  }
  return MAPS[map].isForest ? 'battle' : 'journey';
}
