import type { Banner, Row } from '@runelog/core';
import { ENEMIES } from '../content/enemies.ts';
import { STATUSES } from '../content/statuses.ts';
import { enemiesOf, natureOf } from '../queries.ts';
import type { StatusKind } from '../state/kinds.ts';
import type { Killer, State } from '../state.ts';
import { scoreOf } from '../stats.ts';
import { anEnemy } from './wording.ts';

const isStatus = (killer: Killer): killer is StatusKind => killer in STATUSES;

export function deathInWords(killer: Killer): string {
  return isStatus(killer) ? `You died ${killer}` : `Killed by ${anEnemy(killer)}`;
}

function advice(state: State, killer: Killer): string {
  if (isStatus(killer)) {
    return STATUSES[killer].text;
  }
  const enemy = enemiesOf(state).find(({ kind }) => kind === killer);
  return (enemy ? natureOf(enemy) : ENEMIES[killer]).tip;
}

function summary(state: State): Row[] {
  const { tally } = state;
  const figures = {
    Turns: state.turn,
    'Temples won': tally.temples,
    'Enemies slain': tally.kills,
    'Items and gold found': `${tally.itemsFound} and ${tally.goldFound}`,
    'Damage dealt and taken': `${tally.damageDealt} and ${tally.damageTaken}`,
    Combinations: tally.combos,
    'Loadout switches': tally.switches,
  };
  return [
    { label: 'Score', value: `${scoreOf(state)}`, colour: 'yellow' },
    ...Object.entries(figures).map(([label, value]) => ({ label, value: `${value}` })),
  ];
}

export function ending(state: State): Banner | undefined {
  const { killedBy } = state.player;
  if (state.outcome === 'won') {
    const text = ['Three temples stand empty, and every road is open.'];
    return { title: 'VICTORY', colour: 'yellow', text, rows: summary(state) };
  }
  if (!killedBy) {
    return undefined;
  }
  const text = [`${deathInWords(killedBy)} in ${state.world.name}.`, advice(state, killedBy)];
  return { title: 'YOU DIED', colour: 'red', text, rows: summary(state) };
}
