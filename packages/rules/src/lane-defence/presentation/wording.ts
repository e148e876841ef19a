import { counted, listed } from '@runelog/core';
import { MOBS } from '../content/mobs.ts';
import { PAY_TICKS, TOWERS } from '../content/towers.ts';
import { buildOf, payOf, suffers } from '../queries.ts';
import { columnAt, TICKS_PER_SECOND, TILE } from '../state/field.ts';
import {
  type Entrant,
  MOB_KINDS,
  type Mob,
  type MobKind,
  STATUS_IDS,
  type State,
  type Tower,
  type TowerKind,
} from '../state.ts';
import type { Site } from './layout.ts';
import { STATUS_LOOKS } from './looks.ts';

export function inSeconds(ticks: number): string {
  return `${ticks / TICKS_PER_SECOND} s`;
}

/** Rounded up, as a countdown is. */
export function secondsUntil(state: State, tick: number): number {
  return Math.max(0, Math.ceil((tick - state.tick) / TICKS_PER_SECOND));
}

export function siteInWords({ column, lane }: Site): string {
  return `column ${column}, lane ${lane}`;
}

/** Each kind in a wave, with how many there are of it. */
export function makeUp(entrants: readonly Entrant[]): [kind: MobKind, count: number][] {
  return MOB_KINDS.flatMap((kind) => {
    const { length } = entrants.filter((entrant) => entrant.kind === kind);
    return length > 0 ? [[kind, length]] : [];
  });
}

export function waveInWords(entrants: readonly Entrant[]): string {
  const named = ([kind, count]: [MobKind, number]): string => {
    const { name } = MOBS[kind];
    return counted(count, name, name.endsWith('s') ? `${name}es` : `${name}s`);
  };
  return listed(makeUp(entrants).map(named));
}

/** What a tower of this kind does at a rank. */
export function powersInWords(kind: TowerKind, rank: number): string {
  const { weapon } = buildOf(kind, rank);
  if (!weapon) {
    const pay = payOf({ kind, rank });
    return pay > 0 ? `${pay} scrap every ${inSeconds(PAY_TICKS)}` : 'unarmed';
  }
  const rate = TOWERS[kind].buried ? 'once' : `every ${inSeconds(weapon.reloadTicks)}`;
  return `${weapon.damage} damage ${rate}, range ${weapon.range / TILE}`;
}

export function offerInWords(kind: TowerKind): string {
  const { name, price } = TOWERS[kind];
  return `${name}, ${price} scrap: ${powersInWords(kind, 1)}.`;
}

export function towerInWords(tower: Tower): string {
  const { kind, rank, hp, maxHp } = tower;
  return `${TOWERS[kind].name}, rank ${rank}, ${hp}/${maxHp} HP: ${powersInWords(kind, rank)}.`;
}

export function mobInWords(state: State, mob: Mob): string {
  const statuses = STATUS_IDS.filter((status) => suffers(state, mob, status));
  const parts = [
    MOBS[mob.kind].name,
    `${mob.hp}/${mob.maxHp} HP`,
    ...statuses.map((status) => STATUS_LOOKS[status].adjective),
  ];
  return `${parts.join(', ')}, in column ${columnAt(mob.x)}.`;
}
