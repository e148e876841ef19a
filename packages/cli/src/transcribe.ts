import { fstatSync } from 'node:fs';
import { type Game, type Log, missingStep, type Playback, type Told, tell } from '@runelog/core';
import type { StretchOptions } from './options.ts';
import { mentionTear, metered } from './output.ts';

/** A record as one line of JSON, with its events in words beside them. */
export function jsonLines({ record, messages }: Told): string[] {
  const words = messages.length > 0 ? messages.map(({ text }) => text) : undefined;
  return record.kind === 'checkpoint' ? [] : [JSON.stringify({ ...record, words })];
}

/** The lines that `linesOf` makes of each record in a stretch of a log. */
export function* transcribe(
  log: Log,
  game: Game,
  { from, to }: StretchOptions,
  linesOf: (told: Told) => string[],
): Generator<string, Playback> {
  // What a pipe leads to may be a pager, whose screen the progress would spoil.
  const isPiped = fstatSync(process.stdout.fd).isFIFO();
  const records = tell(isPiped ? log : metered(log), game, from, to);
  let next = records.next();
  for (; !next.done; next = records.next()) {
    yield* linesOf(next.value);
  }
  const playback = next.value;
  mentionTear(playback);
  if (playback.n < (from ?? 0)) {
    throw missingStep(playback, from ?? 0);
  }
  return playback;
}
