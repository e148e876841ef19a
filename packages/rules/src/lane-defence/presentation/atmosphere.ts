import type { Atmosphere, Colour, Light, Music, Point } from '@runelog/core';
import { MOBS } from '../content/mobs.ts';
import type { MobKind, Projectile, State, TowerKind } from '../state.ts';
import { middleOf, placeOf } from './layout.ts';
import { MOB_COLOURS, SHOT_LOOKS, THEMES, TOWER_COLOURS } from './looks.ts';

const GLOWING_TOWERS: readonly TowerKind[] = ['slow', 'fire', 'stun'];
const GLOWING_MOBS: readonly MobKind[] = ['wisp', 'magma', 'ember'];
const GLOWING_SHOTS: readonly Projectile[] = ['blast', 'frost', 'flame', 'shock', 'spark'];

/** A crowd would otherwise wash the field out. */
const MOST_LIGHTS_OF_A_SORT = 12;

function glowing<Thing>(things: readonly Thing[], glows: (thing: Thing) => boolean): Thing[] {
  return things.filter(glows).slice(0, MOST_LIGHTS_OF_A_SORT);
}

function glow({ x, y }: Point, radius: number, colour: Colour): Light {
  return { x, y, radius, colour };
}

function lights(state: State): Light[] {
  const towers = glowing(state.towers, ({ kind }) => GLOWING_TOWERS.includes(kind));
  const mobs = glowing(state.mobs, ({ kind }) => GLOWING_MOBS.includes(kind));
  const shots = glowing(state.shots, ({ projectile }) => GLOWING_SHOTS.includes(projectile));
  return [
    ...towers.map((tower) => glow(middleOf(tower), 3, TOWER_COLOURS[tower.kind])),
    ...mobs.map((mob) => glow(placeOf(mob), 4, MOB_COLOURS[mob.kind])),
    ...shots.map((shot) => glow(placeOf(shot), 2.5, SHOT_LOOKS[shot.projectile].colour)),
  ];
}

export function atmosphere(state: State): Atmosphere {
  return { weather: THEMES[state.level].weather, lights: lights(state) };
}

/** It keeps on between waves, which follow each other closely. */
export function music({ phase, wave, mobs }: State): Music {
  if (phase !== 'playing' || wave === 0) {
    return 'calm';
  }
  return mobs.some(({ kind }) => MOBS[kind].boss) ? 'boss' : 'battle';
}
