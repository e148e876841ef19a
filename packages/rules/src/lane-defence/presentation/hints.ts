import { hintsFrom } from '../../shared/hints.ts';
import { MOBS } from '../content/mobs.ts';
import { TOWERS } from '../content/towers.ts';
import type { State } from '../state.ts';

export const hints = hintsFrom<State>([
  {
    id: 'build',
    text: 'Mobs take the lanes marked <. Build a gun in one: {build} or a click.',
    applies: ({ totals }) => totals.built === 0,
  },
  {
    id: 'clock',
    text: '{start-stop} starts and stops the clock, and you can build while it stands.',
    applies: ({ totals }) => totals.built > 0,
  },
  {
    id: 'boss',
    text: 'A boss is next. {mobs} shows what hurts it most.',
    applies: ({ next }) => next?.mobs.some(({ kind }) => MOBS[kind].boss) ?? false,
  },
  {
    id: 'repair',
    text: 'A tower is badly damaged. Put the cursor on it, and {repair} repairs it.',
    applies: ({ towers }) => towers.some(({ hp, maxHp }) => hp * 2 < maxHp),
  },
  {
    id: 'income',
    text: 'An income tower, {income}, pays for itself if it is built early.',
    applies: ({ wave, waves, scrap }) =>
      wave > 0 && wave * 2 <= waves && scrap >= TOWERS.income.price,
  },
  {
    id: 'call',
    text: 'The field is clear. {call} calls the next wave early, for scrap.',
    applies: ({ wave, next, mobs, entering }) =>
      wave > 0 && next !== undefined && mobs.length + entering.length === 0,
  },
]);
