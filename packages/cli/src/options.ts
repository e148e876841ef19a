import type { JsonObject } from '@runelog/core';
import type { Moment } from '@runelog/inspector';
import { type Command, InvalidArgumentError } from 'commander';

export interface CommonOptions {
  readonly rules?: string;
  readonly json?: boolean;
}

export interface StretchOptions {
  readonly from?: number;
  readonly to?: number;
}

export function checkStretch(command: Command): void {
  const { from, to } = command.opts();
  if (typeof from === 'number' && typeof to === 'number' && from > to) {
    command.error(`error: --from ${from} comes after --to ${to}`);
  }
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text.trim())) {
    throw new InvalidArgumentError('It must be a whole number, such as 40.');
  }
  return Number(text);
}

export function positiveNumber(text: string): number {
  if (wholeNumber(text) === 0) {
    throw new InvalidArgumentError('It must be at least 1.');
  }
  return Number(text);
}

const MOST_THREADS = 256;

export function threadCount(text: string): number {
  if (positiveNumber(text) > MOST_THREADS) {
    throw new InvalidArgumentError(`It must be at most ${MOST_THREADS}.`);
  }
  return Number(text);
}

const LAST_PORT = 65535;

export function portNumber(text: string): number {
  if (wholeNumber(text) > LAST_PORT) {
    throw new InvalidArgumentError(`It must be at most ${LAST_PORT}.`);
  }
  return Number(text);
}

/** Adds `name=value` to a game's options. A value that reads as a number or a boolean is one. */
export function gameOption(text: string, others: JsonObject = {}): JsonObject {
  const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name) {
    throw new InvalidArgumentError('It must be a name and a value, such as size=20.');
  }
  return {
    ...others,
    [name]: /^(-?(0|[1-9]\d*)|true|false)$/.test(value) ? JSON.parse(value) : value,
  };
}

export function moment(text: string): Moment {
  const word = text.trim().toLowerCase();
  if (/^(end|fault(:[1-9]\d*)?)$/.test(word)) {
    return word as Moment;
  }
  if (!/^\d{1,15}$/.test(word)) {
    throw new InvalidArgumentError(
      'It must be the number of a step, "end", "fault", or "fault:2" for the second.',
    );
  }
  return Number(word);
}
