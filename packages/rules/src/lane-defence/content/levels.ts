import type { LevelId, MobKind } from '../state.ts';

export interface LevelRow {
  readonly name: string;
  readonly description: string;
  /** With the boss's, which is the last. */
  readonly waves: number;
  /** From the start of one wave to the start of the next. */
  readonly waveTicks: number;
  /** The health that mobs gain with each wave after the first, as a percentage of their row's. */
  readonly toughening: number;
  /** Each kind, with the first wave that can hold it. */
  readonly roster: readonly (readonly [kind: MobKind, fromWave: number])[];
  readonly boss: MobKind;
  readonly needs?: LevelId;
}

export const STARTING_SCRAP = 100;
export const BASE_HP = 10;
export const FIRST_WAVE_TICKS = 150;
export const FIRST_WAVE_MOBS = 4;
export const ENTRY_GAP_TICKS = 12;

/** For each whole second by which a wave is called early. */
export const CALL_REWARD = 1;

export const LEVELS: Readonly<Record<LevelId, LevelRow>> = {
  ice: {
    name: 'Ice',
    description: 'Four waves, then the Yeti.',
    waves: 5,
    waveTicks: 300,
    toughening: 10,
    roster: [
      ['snowling', 1],
      ['hare', 2],
      ['floe', 3],
    ],
    boss: 'yeti',
  },
  desert: {
    name: 'Desert',
    description: 'Nine waves, then the Sphinx.',
    waves: 10,
    waveTicks: 330,
    toughening: 40,
    roster: [
      ['scarab', 1],
      ['jackal', 3],
      ['cactus', 4],
      ['scorpion', 5],
    ],
    boss: 'sphinx',
    needs: 'ice',
  },
  lava: {
    name: 'Lava',
    description: 'Fourteen waves, then the Dragon.',
    waves: 15,
    waveTicks: 350,
    toughening: 48,
    roster: [
      ['imp', 1],
      ['wisp', 3],
      ['magma', 4],
      ['golem', 6],
    ],
    boss: 'dragon',
    needs: 'desert',
  },
};
