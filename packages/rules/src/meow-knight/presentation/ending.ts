import type { Banner, Row } from '@runelog/core';
import { FOES } from '../content/foes.ts';
import { TICKS_PER_SECOND } from '../state/space.ts';
import type { State } from '../state.ts';
import { causeInWords, livingFoes } from './wording.ts';

function summary({ tick, totals, isPractice, knight }: State): Row[] {
  const fight: Row[] = [
    { label: 'Seconds fought', value: `${Math.floor(tick / TICKS_PER_SECOND)}` },
    { label: 'Foes slain', value: `${totals.kills}` },
    { label: 'Damage taken', value: `${totals.damageTaken}` },
    { label: 'HP left', value: `${knight.hp}/${knight.maxHp}` },
  ];
  const climb: Row[] = [
    { label: 'Entries to the tower', value: `${totals.entries}`, colour: 'yellow' },
    { label: 'Gold earned', value: `${totals.goldEarned}` },
  ];
  return isPractice ? fight : [...climb, ...fight];
}

function defeat(state: State): string[] {
  const left = livingFoes(state)
    .filter(({ kind }) => FOES[kind].isBoss)
    .map(({ kind, hp, maxHp }) => `The ${FOES[kind].name} had ${hp} of its ${maxHp} HP left.`);
  return [
    `You were felled by ${causeInWords(state.beatenBy)}.`,
    ...left,
    'A ! comes before each attack, and nothing hurts you in a roll.',
  ];
}

function victory({ isPractice, totals }: State): string[] {
  if (isPractice) {
    return [`You win the practice fight${totals.damageTaken === 0 ? ' without a scratch' : ''}.`];
  }
  return [
    'The last illusion wore your own face, and it is gone.',
    'The wizards name you the Meow Knight. Let the Demon King come.',
  ];
}

export function ending(state: State): Banner | undefined {
  if (state.phase === 'won') {
    return { title: 'VICTORY', colour: 'yellow', text: victory(state), rows: summary(state) };
  }
  return state.phase === 'lost'
    ? { title: 'DEFEAT', colour: 'red', text: defeat(state), rows: summary(state) }
    : undefined;
}
