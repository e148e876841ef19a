import { counted, listed } from '@runelog/core';
import { LEVELS } from '../content/levels.ts';
import { MOBS } from '../content/mobs.ts';
import { TOWERS } from '../content/towers.ts';
import { LANE_NUMBERS, LANES, LAST_BUILDING_COLUMN } from '../state/field.ts';
import { type State, TOWER_KINDS, type Tower } from '../state.ts';
import { SERVICES } from './intents.ts';
import { mobInWords, offerInWords, secondsUntil, towerInWords, waveInWords } from './wording.ts';

const USAGE = [
  `Columns run from 1, at the base, to ${LAST_BUILDING_COLUMN}, and lanes from 1 to ${LANES}.`,
  'Type "build TOWER COLUMN LANE", or "upgrade", "repair" or "sell" with a column and a lane.',
  'Type "wait" to let time pass, "call" for the next wave, or "mobs" for their cards.',
];

function standing({ level, wave, waves, scrap, base }: State): string {
  return `${LEVELS[level].name}, wave ${wave} of ${waves}. Scrap ${scrap}. Base ${base.hp}/${base.maxHp}.`;
}

function forecast(state: State): string[] {
  const { next, entering } = state;
  const waiting = entering.length > 0 ? [`Still to enter: ${waveInWords(entering)}.`] : [];
  if (!next) {
    return waiting;
  }
  const lanes = LANE_NUMBERS.filter((lane) => next.mobs.some((mob) => mob.lane === lane));
  const where = `${lanes.length > 1 ? 'lanes' : 'lane'} ${listed(lanes.map(String))}`;
  const when = counted(secondsUntil(state, next.at), 'second');
  const bosses = next.mobs.filter(({ kind }) => MOBS[kind].boss);
  return [
    ...waiting,
    `Next wave in ${when}: ${waveInWords(next.mobs)}, in ${where}.`,
    ...bosses.map(({ kind, lane }) => `The ${MOBS[kind].name} will take lane ${lane}.`),
  ];
}

function towerWithPrices(tower: Tower): string {
  const prices = Object.entries(SERVICES).flatMap(([verb, { price }]) =>
    price(tower) === undefined ? [] : `${verb} ${price(tower)}`,
  );
  return `Column ${tower.column}: ${towerInWords(tower)} Prices: ${prices.join(', ')}.`;
}

function laneInWords(state: State, lane: number, isFull: boolean): string[] {
  const towers = state.towers.filter((tower) => isFull && tower.lane === lane);
  const mobs = state.mobs.filter((mob) => mob.lane === lane);
  const things = [
    ...towers.toSorted((a, b) => a.column - b.column).map(towerWithPrices),
    ...mobs.toSorted((a, b) => a.x - b.x).map((mob) => mobInWords(state, mob)),
  ];
  return things.length > 0 ? [`Lane ${lane}. ${things.join(' ')}`] : [];
}

export function describe(state: State, detail: 'brief' | 'full'): string[] {
  const isFull = detail === 'full';
  const shop = TOWER_KINDS.map(
    (kind) => `"${kind}": ${offerInWords(kind)} ${TOWERS[kind].description}`,
  );
  return [
    standing(state),
    ...LANE_NUMBERS.flatMap((lane) => laneInWords(state, lane, isFull)),
    ...forecast(state),
    ...(isFull ? [...shop, ...USAGE] : []),
  ];
}
