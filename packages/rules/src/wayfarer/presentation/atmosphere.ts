// The rules know no weather and no night. Both follow the turn, and are only for the eye.
import type { Atmosphere, Colour, Light, Music, Point, Weather } from '@runelog/core';
import { TERRAINS, type Terrain } from '../content/terrain.ts';
import {
  enemiesOf,
  hasStatus,
  isBoss,
  isHunted,
  isInTown,
  sightRadius,
  terrainAt,
  visibleCells,
  visibleEnemies,
} from '../queries.ts';
import type { ThemeId } from '../state/kinds.ts';
import type { State } from '../state.ts';

const DAY_TURNS = 480;
const SPELL_TURNS = 80;
const MIDNIGHT_DARKNESS = 30;

/** The spells of weather that follow each other through a day, from noon. */
const SPELLS: Readonly<Record<ThemeId, readonly (Weather | undefined)[]>> = {
  green: ['sun', undefined, 'rain', undefined, 'fog', undefined],
  frost: ['snow', undefined, 'snow', 'snow', 'fog', undefined],
  ash: ['embers', 'sand', 'embers', 'embers', 'embers', undefined],
};

const GLOWS: ReadonlyMap<Terrain, Colour> = new Map([
  [TERRAINS.altar, 'purple'],
  [TERRAINS.shop, 'yellow'],
  [TERRAINS.healer, 'pink'],
  [TERRAINS.gate, 'orange'],
]);

/** Only one cell in so many each way lights a field of lava. */
const LAVA_SPACING = 3;

function darknessOn(turn: number): number {
  const turnsFromNoon = Math.min(turn % DAY_TURNS, DAY_TURNS - (turn % DAY_TURNS));
  return Math.round((MIDNIGHT_DARKNESS * turnsFromNoon * 2) / DAY_TURNS);
}

function glowAt(state: State, cell: Point): Colour | undefined {
  const terrain = terrainAt(state, cell);
  if (terrain === TERRAINS.lava) {
    return cell.x % LAVA_SPACING === 0 && cell.y % LAVA_SPACING === 0 ? 'red' : undefined;
  }
  return GLOWS.get(terrain);
}

/** Only what is in sight shines, so that a light gives nothing away. */
function lightsOf(state: State): Light[] {
  const { player } = state;
  const lights: Light[] = [
    { x: player.x, y: player.y, radius: sightRadius(state), colour: 'brown' },
  ];
  for (const cell of visibleCells(state).values()) {
    const colour = glowAt(state, cell);
    if (colour) {
      lights.push({ x: cell.x, y: cell.y, radius: 2, colour });
    }
  }
  for (const fighter of [player, ...visibleEnemies(state)]) {
    if (hasStatus(state, fighter, 'burning')) {
      lights.push({ x: fighter.x, y: fighter.y, radius: 2, colour: 'orange' });
    }
  }
  return lights;
}

export function atmosphereOf(state: State): Atmosphere {
  const weather = SPELLS[state.world.theme][Math.floor((state.turn % DAY_TURNS) / SPELL_TURNS)];
  return { weather, darkness: darknessOn(state.turn), lights: lightsOf(state) };
}

export function musicOf(state: State): Music | undefined {
  if (state.outcome !== 'playing') {
    return undefined;
  }
  if (isInTown(state, state.player)) {
    return 'calm';
  }
  if (enemiesOf(state).some((enemy) => enemy.hunting && isBoss(enemy))) {
    return 'boss';
  }
  return isHunted(state) ? 'battle' : 'journey';
}
