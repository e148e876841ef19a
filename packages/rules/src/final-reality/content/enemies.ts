import type { EnemyKind } from '../state.ts';
import type { Infliction } from './spells.ts';

export interface Breed {
  /** Its share of a battle's threat. */
  readonly threat: number;
  readonly hp: number;
  readonly attack: number;
  readonly defence: number;
  readonly weight: number;
  /** What its blows may leave behind, with its attack as the strength. */
  readonly inflicts?: Infliction;
}

const VENOM: Infliction = { status: 'poison', percent: 50 };
const FLAME: Infliction = { status: 'burn', percent: 35 };
const CHILL: Infliction = { status: 'paralysis', percent: 40 };

export const ENEMIES: Readonly<Record<EnemyKind, Breed>> = {
  bat: { threat: 2, hp: 42, attack: 22, defence: 0, weight: 7 },
  goblin: { threat: 3, hp: 80, attack: 38, defence: 8, weight: 14 },
  wolf: { threat: 4, hp: 90, attack: 32, defence: 4, weight: 9 },
  spider: { threat: 4, hp: 85, attack: 30, defence: 10, weight: 13, inflicts: VENOM },
  imp: { threat: 4, hp: 66, attack: 42, defence: 2, weight: 12, inflicts: FLAME },
  crab: { threat: 4, hp: 75, attack: 48, defence: 30, weight: 18 },
  ghoul: { threat: 5, hp: 150, attack: 42, defence: 6, weight: 16, inflicts: CHILL },
  ogre: { threat: 7, hp: 250, attack: 96, defence: 3, weight: 28 },
  golem: { threat: 8, hp: 180, attack: 88, defence: 36, weight: 23 },
  dragon: { threat: 20, hp: 720, attack: 80, defence: 16, weight: 12, inflicts: FLAME },
};
