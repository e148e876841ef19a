import type { Banner, Row } from '@runelog/core';
import { ENEMIES } from '../content/enemies.ts';
import { MAPS } from '../content/maps.ts';
import { anEnemy, someItems } from '../content/names.ts';
import { carried } from '../queries.ts';
import { BOSS_ID, ENEMY_KINDS, type Killer, type State } from '../state.ts';
import { enemyIcon } from './looks.ts';

export function deathInWords(killer: Killer): string {
  if (killer === 'void') {
    return 'Swallowed by the Void';
  }
  return killer === 'splash' ? 'Crushed by your own Great Slam' : `Killed by ${anEnemy(killer)}`;
}

function advice(state: State, killer: Killer): string {
  if (killer === 'void') {
    return 'Travel never leads you into the Void.';
  }
  if (killer === 'splash') {
    return 'The slam always catches you too.';
  }
  if (carried(state, 'vial') > 1) {
    return `You still had ${someItems('vial', carried(state, 'vial'))}. Heal early, and out of reach.`;
  }
  if (state.player.map === 'bossRoom') {
    return 'Bring many Healing Vials, and fight from the doorway.';
  }
  return killer === 'wolf'
    ? 'Wolves bite three times as hard in the sun.'
    : 'Enemies cannot follow you onto a floor, and puddles heal.';
}

function summary(state: State): Row[] {
  const { ledger, kills, enemies, player } = state;
  const boss = enemies[BOSS_ID];
  const rows: Row[] = [
    { label: 'Turns', value: `${state.turn}` },
    { label: 'Runes gathered', value: `${ledger.banked + ledger.earned}` },
    { label: 'Runes in the wallet', value: `${player.runes}` },
    ...ENEMY_KINDS.filter((kind) => kills[kind]).map((kind) => ({
      icon: enemyIcon(kind),
      label: `${ENEMIES[kind].name} slain`,
      value: `${kills[kind]}`,
    })),
  ];
  if (boss && boss.hp < boss.maxHp) {
    rows.push({ icon: enemyIcon(boss.kind), label: 'HP left to Abxervyer', value: `${boss.hp}` });
  }
  return rows;
}

export function ending(state: State): Banner | undefined {
  const { killedBy, map } = state.player;
  if (state.outcome === 'won') {
    const text = ['The Watcher is no more. You lay down your arms under a quiet sky.'];
    return { title: 'VICTORY', colour: 'yellow', text, rows: summary(state) };
  }
  if (!killedBy) {
    return undefined;
  }
  const text = [`${deathInWords(killedBy)} in the ${MAPS[map].name}.`, advice(state, killedBy)];
  return { title: 'YOU DIED', colour: 'red', text, rows: summary(state) };
}
