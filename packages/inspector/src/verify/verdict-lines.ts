import { counted, type Draw } from '@runelog/core';
import { valueInWords } from '../differences.ts';
import { drawInWords, firstFew } from '../wording.ts';
import type { Contrast, Failure, FailureKind, FaultVerdict, Verification } from './report.ts';

const STACK_LINES = 4;

const KIND_NAMES: Readonly<Record<FailureKind, string>> = {
  damage: 'file damage',
  draw: 'a draw does not follow from the seed',
  rules: 'rules changed',
  fold: 'fold changed',
  'rules-or-fold': 'rules or fold changed',
  nondeterminism: 'nondeterminism',
  invariant: 'broken invariant',
  contract: 'broken contract',
};

/** One side of a contrast. */
export function sideInWords(what: string, value: unknown): string {
  if (what === 'command' && typeof value === 'string') {
    return value;
  }
  return /^draw \d+$/.test(what) && value ? drawInWords(value as Draw) : valueInWords(value, 300);
}

function contrastLines({ what, recorded, recomputed }: Contrast): string[] {
  return [
    `  ${what}`,
    `    recorded:   ${sideInWords(what, recorded)}`,
    `    recomputed: ${sideInWords(what, recomputed)}`,
  ];
}

function failureLines(report: Verification, failure: Failure): string[] {
  const { kind, step, since, command, message, contrasts } = failure;
  if (kind === 'damage') {
    return [message];
  }
  const where = since === undefined ? `at step ${step}` : `between steps ${since} and ${step}`;
  const later = report.failures - (report.damage ? 2 : 1);
  return [
    `${report.log}: FAILED ${where}${command ? ` (${command})` : ''}: ${KIND_NAMES[kind]}`,
    `  ${message}`,
    ...firstFew(contrasts, contrastLines),
    ...(later > 0 ? [`  ${counted(later, 'other record')} failed too.`] : []),
    ...(report.damage ? [report.damage] : []),
  ];
}

function faultLines({ after, command, recorded, status, now, stack }: FaultVerdict): string[] {
  const frames = (stack ?? '').split('\n').filter((line) => /^\s+at /.test(line));
  return [
    `  The fault after step ${after} (${command}) is ${status}: ${recorded}`,
    ...(now === `fault: ${recorded}` ? [] : [`    now ${now}`]),
    ...frames.slice(0, STACK_LINES),
  ];
}

function summaryLine(report: Verification): string {
  const { log, ok, lastStep, notRerun, outcome, fingerprint } = report;
  const facts = [
    outcome === 'playing' ? `unfinished at step ${lastStep}` : `${outcome} at step ${lastStep}`,
    ...(notRerun > 0 ? [`${counted(notRerun, 'step')} under older rules not rerun`] : []),
    `fingerprint ${fingerprint}`,
  ];
  return `${log}: ${ok ? 'ok' : 'FAULT REPRODUCED'} (${facts.join(', ')})`;
}

export function verdictLines(report: Verification): string[] {
  const { failure, faults } = report;
  const reproducedFirst = faults.toSorted(
    (left, right) => Number(left.status === 'fixed') - Number(right.status === 'fixed'),
  );
  return [
    ...(failure ? failureLines(report, failure) : [summaryLine(report)]),
    ...firstFew(reproducedFirst, faultLines),
  ];
}
