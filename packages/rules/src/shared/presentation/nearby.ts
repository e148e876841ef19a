// What is around the player, for the sidebar and for line mode.
import { capitalised, listed, type Point, type Row, type Tile } from '@runelog/core';
import { areAdjacent, DIRECTIONS, type Direction } from '../grid.ts';

const BRIEF_ENEMIES = 4;

interface Health {
  readonly hp: number;
  readonly maxHp: number;
}

export function isBadlyHurt({ hp, maxHp }: Health): boolean {
  return hp * 3 <= maxHp;
}

/** Its gauge turns red once it is next to the player. `note` stands before its HP. */
export function enemyRow(
  player: Point,
  enemy: Point & Health,
  { icon, label, note }: { icon: Tile; label: string; note: string },
): Row {
  const { hp, maxHp } = enemy;
  return {
    icon,
    label,
    value: `${note && `${note} `}${`${hp}`.padStart(3)}`,
    bar: { value: hp, max: maxHp, colour: areAdjacent(enemy, player) ? 'red' : 'grey' },
  };
}

/** One line, or none where there is no enemy. */
export function enemiesInWords(enemies: readonly string[], detail: 'brief' | 'full'): string[] {
  const told = detail === 'full' ? enemies : enemies.slice(0, BRIEF_ENEMIES);
  const untold = enemies.length > told.length ? [`${enemies.length - told.length} more`] : [];
  return enemies.length > 0 ? [`Enemies: ${listed([...told, ...untold])}.`] : [];
}

/** What is here and in the eight cells around, leaving out those that are like the ground underfoot. */
export function surroundingsInWords(
  underfoot: string,
  featureToward: (direction: Direction | 'here') => string,
): string {
  const directionsOf = new Map<string, string[]>();
  for (const direction of DIRECTIONS) {
    const feature = featureToward(direction);
    if (feature !== underfoot) {
      directionsOf.set(feature, [...(directionsOf.get(feature) ?? []), direction]);
    }
  }
  const around = [...directionsOf].map(
    ([feature, directions]) => ` ${capitalised(feature)}: ${directions.join(', ')}.`,
  );
  return `Here: ${featureToward('here')}.${around.join('')}`;
}
