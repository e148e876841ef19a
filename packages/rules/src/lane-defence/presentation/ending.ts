import type { Banner, Row } from '@runelog/core';
import { LEVELS } from '../content/levels.ts';
import { MOBS } from '../content/mobs.ts';
import { TOWERS } from '../content/towers.ts';
import type { MobKind, State } from '../state.ts';
import { stats } from '../stats.ts';

const SECONDS_PER_MINUTE = 60;

function inMinutes(seconds: number): string {
  const odd = `${seconds % SECONDS_PER_MINUTE}`.padStart(2, '0');
  return `${Math.floor(seconds / SECONDS_PER_MINUTE)}:${odd}`;
}

function summary(state: State): Row[] {
  const { wave, waves, base, totals } = state;
  const { score, scrapEarned, seconds = 0 } = stats(state);
  return [
    { label: 'Score', value: `${score}`, colour: 'yellow' },
    { label: 'Wave', value: `${wave} of ${waves}` },
    { label: 'Time', value: inMinutes(seconds) },
    { label: 'Base', value: `${base.hp}/${base.maxHp}` },
    { label: 'Mobs killed', value: `${totals.killed} of ${totals.spawned}` },
    { label: 'Towers built and lost', value: `${totals.built}, ${totals.towersLost}` },
    { label: 'Scrap earned', value: `${scrapEarned}` },
  ];
}

function defeatBy(kind: MobKind, { scrap }: State): string[] {
  const { name, description } = MOBS[kind];
  const advice =
    scrap >= TOWERS.fire.price
      ? `You had ${scrap} scrap unspent. Building works while the clock is stopped.`
      : description;
  return [`The ${name} brings down the base.`, advice];
}

function victory({ level }: State): string[] {
  const { name, boss } = LEVELS[level];
  const opened = Object.values(LEVELS).filter(({ needs }) => needs === level);
  return [
    `The ${MOBS[boss].name} is dead, and the base stands. ${name} is won.`,
    ...opened.map((next) => `${next.name} is next. ${next.description}`),
  ];
}

export function ending(state: State): Banner | undefined {
  if (state.phase === 'playing') {
    return undefined;
  }
  const rows = summary(state);
  if (state.phase === 'won') {
    return { title: 'VICTORY', colour: 'yellow', text: victory(state), rows };
  }
  const text = state.beatenBy ? defeatBy(state.beatenBy, state) : ['The base has fallen.'];
  return { title: 'DEFEAT', colour: 'red', text, rows };
}
