// The music. A row is a bar of eight half beats: the melody, and after the line the bass.
// "-" holds the note before it, and "." is a rest. The drums are k(ick), s(nare) and h(at).
import type { Music } from '@runelog/core';

export interface Song {
  readonly beatsPerMinute: number;
  readonly drums: string;
  /** The drums of every fourth bar. */
  readonly fill: string;
  readonly bars: string;
}

export const SONGS: Readonly<Record<Music, Song>> = {
  // A slow air in F major.
  calm: {
    beatsPerMinute: 84,
    drums: 'k . . . h . . .',
    fill: 'k . . . h . h .',
    bars: `
      A4  -   C5  -   F5  -   -   E5  | F2  -   C3  -   A3  -   C3  -
      E5  -   D5  C5  G4  -   -   -   | E2  -   C3  -   G3  -   C3  -
      F4  -   A4  -   D5  -   -   C5  | D2  -   A2  -   F3  -   A2  -
      D5  -   C5  Bb4 F4  -   -   .   | Bb2 -   F3  -   D3  -   F3  -
      A4  -   C5  -   F5  -   G5  A5  | F2  -   C3  -   A3  -   C3  -
      G5  -   -   E5  C5  -   -   -   | C3  -   G3  -   E3  -   G3  -
      D5  -   F5  -   D5  C5  Bb4 -   | Bb2 -   F3  -   D3  -   F3  -
      C5  -   -   -   -   -   .   .   | C3  -   G2  -   C3  -   E3  -
      D5  -   -   F5  Bb5 -   A5  -   | Bb2 -   F3  -   D3  -   F3  -
      G5  -   -   E5  C5  -   D5  E5  | C3  -   G3  -   E3  -   G3  -
      E5  -   -   C5  A4  -   C5  -   | A2  -   E3  -   C3  -   E3  -
      D5  -   -   -   F5  -   E5  D5  | D3  -   A2  -   D3  -   F3  -
      Bb4 -   D5  -   G5  -   F5  -   | G2  -   D3  -   Bb2 -   D3  -
      E5  -   C5  -   Bb4 -   G4  -   | C3  -   G2  -   C3  -   E3  -
      A4  -   -   G4  F4  -   -   -   | F2  -   C3  -   A2  -   C3  -
      F4  -   -   -   .   .   G4  -   | F2  -   -   -   C3  -   E2  -
    `,
  },
  // A walking tune in G major.
  journey: {
    beatsPerMinute: 116,
    drums: 'k . h . s . h .',
    fill: 'k . h . s . s s',
    bars: `
      G4  -   B4  D5  G5  -   D5  -   | G2  -   D3  .   G2  -   D3  .
      E5  -   G5  E5  C5  -   -   .   | C3  -   G3  .   C3  -   G3  .
      D5  -   B4  G4  B4  -   D5  -   | G2  -   D3  .   B2  -   D3  .
      A4  -   -   B4  A4  -   .   .   | D3  -   A2  .   D3  -   F#2 .
      G4  -   B4  D5  G5  -   A5  B5  | G2  -   D3  .   G2  -   D3  .
      G5  -   E5  -   B4  -   E5  -   | E2  -   B2  .   E3  -   B2  .
      E5  G5  E5  C5  D5  -   F#5 -   | C3  -   G2  .   D3  -   A2  .
      G5  -   -   -   .   .   D5  D5  | G2  -   D3  .   G2  A2  B2  D3
      E5  -   -   B4  E5  F#5 G5  -   | E3  -   B2  .   E3  -   B2  .
      F#5 -   -   D5  B4  -   -   .   | B2  -   F#3 .   B2  -   F#3 .
      C5  -   E5  -   G5  -   A5  G5  | C3  -   G3  .   C3  -   G3  .
      D5  -   -   B4  G4  -   -   .   | G2  -   D3  .   G2  -   B2  .
      A4  -   C5  E5  A5  -   G5  -   | A2  -   E3  .   A2  -   E3  .
      E5  -   G5  -   E5  D5  C5  -   | C3  -   G2  .   C3  -   E3  .
      D5  -   F#5 -   A5  -   F#5 -   | D3  -   A2  .   D3  -   A2  .
      D5  -   C5  -   B4  -   A4  -   | D3  -   D3  .   D2  E2  F#2 .
    `,
  },
  // A driving tune in A minor.
  battle: {
    beatsPerMinute: 152,
    drums: 'k h s h k k s h',
    fill: 'k h s h s . s s',
    bars: `
      A4  .   A4  C5  E5  -   D5  C5  | A2  A2  A3  A2  A2  A2  A3  G2
      B4  C5  A4  -   -   .   E4  G4  | A2  A2  A3  A2  A2  A2  E3  G2
      A4  .   A4  C5  F5  -   E5  D5  | F2  F2  F3  F2  F2  F2  F3  F2
      D5  E5  B4  -   -   .   G4  B4  | G2  G2  G3  G2  G2  G2  D3  G2
      A4  .   A4  C5  E5  -   A5  -   | A2  A2  A3  A2  A2  A2  A3  A2
      G5  -   E5  C5  E5  -   G5  -   | C3  C3  G3  C3  C3  C3  G3  C3
      F5  -   E5  D5  A4  -   D5  F5  | D3  D3  A2  D3  D3  D3  A2  D3
      E5  -   -   -   G#4 -   B4  -   | E2  E2  E3  E2  E2  E2  G#2 B2
      C5  -   -   F5  -   -   A5  -   | F2  .   F3  F2  .   F2  F3  F2
      B5  -   -   G5  -   -   D5  -   | G2  .   G3  G2  .   G2  G3  G2
      E5  -   -   G5  -   -   B4  -   | E2  .   E3  E2  .   E2  E3  E2
      C5  D5  E5  -   A4  -   -   .   | A2  .   A3  A2  .   A2  E3  A2
      D5  .   D5  F5  A5  -   F5  D5  | D3  D3  A2  D3  D3  D3  A2  D3
      C5  .   C5  F5  A5  -   F5  C5  | F2  F2  F3  F2  F2  F2  F3  F2
      B4  .   B4  E5  G#5 -   E5  -   | E2  E2  E3  E2  E2  E2  E3  E2
      B5  -   G#5 E5  D5  C5  B4  G#4 | E2  E2  E3  E2  E2  E2  G#2 B2
    `,
  },
  // In D minor, over a bass that leans on the half step above.
  boss: {
    beatsPerMinute: 168,
    drums: 'k h k s k h s h',
    fill: 'k s k s s s s s',
    bars: `
      D4  -   -   -   A4  -   -   Bb4 | D2  D2  D3  D2  D2  D3  Eb2 Eb3
      A4  -   F4  -   D4  -   .   .   | D2  D2  D3  D2  D2  D3  C3  D3
      Eb4 -   -   -   Bb4 -   -   C5  | Eb2 Eb2 Eb3 Eb2 Eb2 Eb3 Eb2 Eb3
      Bb4 -   G4  -   A4  -   -   .   | Eb2 Eb2 Eb3 Eb2 D2  D3  D2  D3
      D5  -   -   -   F5  -   E5  D5  | D2  D2  D3  D2  D2  D3  A2  D3
      F5  -   D5  -   Bb4 -   D5  -   | Bb2 Bb2 F2  Bb2 Bb2 F3  Bb2 F2
      G5  -   F5  D5  Bb4 -   G4  -   | G2  G2  G3  G2  G2  G3  G2  Bb2
      A4  -   C#5 -   E5  -   A5  -   | A2  A2  E3  A2  A2  E3  A2  C#3
      D5  A5  D5  F5  D5  A5  G5  F5  | D3  .   D2  D2  D3  .   D2  D2
      Eb5 Bb5 Eb5 G5  Eb5 Bb5 A5  G5  | Eb3 .   Eb2 Eb2 Eb3 .   Eb2 Eb2
      D5  A5  D5  F5  D5  A5  G5  F5  | D3  .   D2  D2  D3  .   D2  D2
      E5  -   C#5 -   A4  -   -   .   | A2  .   A2  A2  E2  .   A2  A2
      Bb4 -   -   D5  G5  -   -   F5  | G2  G2  D3  G2  G2  D3  G2  D3
      G5  -   -   Eb5 Bb4 -   -   -   | Eb2 Eb2 Bb2 Eb2 Eb2 Bb2 Eb2 Eb3
      A4  .   A4  .   C#5 .   E5  .   | A2  A2  A2  A2  A2  A2  A2  A2
      A5  G5  F5  E5  D5  C#5 Bb4 A4  | A2  .   A2  .   A2  G2  F2  E2
    `,
  },
};
