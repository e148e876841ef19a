import type { Atmosphere, Light, Music } from '@runelog/core';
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

function lights({ towers, mobs, shots }: State): Light[] {
  return [
    ...glowing(towers, ({ kind }) => GLOWING_TOWERS.includes(kind)).map((tower) => ({
      ...middleOf(tower),
      radius: 3,
      colour: TOWER_COLOURS[tower.kind],
    })),
    ...glowing(mobs, ({ kind }) => GLOWING_MOBS.includes(kind)).map((mob) => ({
      ...placeOf(mob),
      radius: 4,
      colour: MOB_COLOURS[mob.kind],
    })),
    ...glowing(shots, ({ projectile }) => GLOWING_SHOTS.includes(projectile)).map((shot) => ({
      ...placeOf(shot),
      radius: 2.5,
      colour: SHOT_LOOKS[shot.projectile].colour,
    })),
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
