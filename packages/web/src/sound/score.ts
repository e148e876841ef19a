import { hzOf } from './pitch.ts';
import type { Song } from './songs.ts';

export type Voice = 'melody' | 'bass';
export type Drum = 'k' | 's' | 'h';

/** What starts on one half beat. */
export interface Slot {
  readonly notes: readonly { voice: Voice; hz: number; slots: number }[];
  readonly drum?: Drum;
}

export const SLOTS_PER_BAR = 8;
const BARS_PER_PHRASE = 4;

function wordsOf(text = ''): string[] {
  return text.trim().split(/\s+/);
}

function noteAt(voice: Voice, words: readonly string[], index: number): Slot['notes'] {
  const word = words[index] ?? '.';
  if (word === '.' || word === '-') {
    return [];
  }
  let slots = 1;
  while (words[index + slots] === '-') {
    slots += 1;
  }
  return [{ voice, hz: hzOf(word), slots }];
}

export function scoreOf(song: Song): Slot[] {
  const bars = song.bars
    .trim()
    .split('\n')
    .map((row) => row.split('|'));
  const melody = bars.flatMap(([part]) => wordsOf(part));
  const bass = bars.flatMap(([, part]) => wordsOf(part));
  const drums = bars.flatMap((_, index) =>
    wordsOf((index + 1) % BARS_PER_PHRASE === 0 ? song.fill : song.drums),
  );
  return drums.map((drum, index) => ({
    notes: [...noteAt('melody', melody, index), ...noteAt('bass', bass, index)],
    drum: drum === '.' ? undefined : (drum as Drum),
  }));
}
