// What each sound effect is made of.
import type { Sound } from '@runelog/core';
import { hzOf } from './pitch.ts';
import type { Recipe, Tone } from './synth.ts';

export interface EffectRecipe extends Recipe {
  /** It tells of the game as a whole: it keeps its pitch, and is heard in any din. */
  readonly isSignal?: boolean;
}

/** Notes one after another, `gap` seconds apart. */
function run(notes: string, gap: number, tone: Omit<Tone, 'hz'>): Tone[] {
  return notes
    .split(' ')
    .map((note, index) => ({ ...tone, hz: hzOf(note), start: (tone.start ?? 0) + index * gap }));
}

function effect(peak: number, ...tones: Tone[]): EffectRecipe {
  return { peak, tones };
}

function signal(peak: number, ...tones: Tone[]): EffectRecipe {
  return { peak, tones, isSignal: true };
}

export const RECIPES: Readonly<Record<Sound, EffectRecipe>> = {
  buzz: signal(0.22, ...run('D3 Bb2', 0.09, { wave: 'square', hold: 0.05, release: 0.03 })),
  hit: effect(
    0.4,
    { wave: 'triangle', hz: 260, toHz: 90, release: 0.1 },
    { wave: 'noise', hz: 2400, release: 0.05, level: 0.8 },
  ),
  hurt: effect(
    0.4,
    { wave: 'square', hz: 420, toHz: 150, hold: 0.04, release: 0.15 },
    { wave: 'noise', hz: 1200, release: 0.07, level: 0.8 },
  ),
  shot: effect(
    0.22,
    { wave: 'triangle', hz: 900, toHz: 350, release: 0.08 },
    { wave: 'noise', hz: 5000, release: 0.02, level: 0.4 },
  ),
  jump: effect(0.2, { wave: 'square', hz: 260, toHz: 620, hold: 0.04, release: 0.1 }),
  thud: effect(
    0.45,
    { wave: 'sine', hz: 150, toHz: 55, release: 0.15 },
    { wave: 'noise', hz: 450, release: 0.06 },
  ),
  coin: effect(
    0.2,
    { wave: 'square', hz: hzOf('A5'), hold: 0.04, release: 0.02 },
    { wave: 'square', hz: hzOf('E6'), start: 0.06, release: 0.2 },
  ),
  whoosh: effect(
    0.25,
    { wave: 'noise', hz: 900, attack: 0.06, release: 0.08 },
    { wave: 'noise', hz: 1900, start: 0.04, attack: 0.06, release: 0.1, level: 0.6 },
  ),
  clang: effect(
    0.34,
    { wave: 'triangle', hz: 620, release: 0.28 },
    { wave: 'sine', hz: 1710, release: 0.2, level: 0.7 },
    { wave: 'sine', hz: 3350, release: 0.08, level: 0.5 },
  ),
  blast: effect(
    0.6,
    { wave: 'noise', hz: 1800, release: 0.14, level: 0.7 },
    { wave: 'noise', hz: 320, hold: 0.05, release: 0.3, level: 2.5 },
    { wave: 'sine', hz: 110, toHz: 35, release: 0.4 },
  ),
  zap: effect(
    0.22,
    { wave: 'saw', hz: 1700, toHz: 300, release: 0.14 },
    { wave: 'saw', hz: 190, hold: 0.06, release: 0.12, flutterHz: 55, level: 0.7 },
  ),
  flame: effect(
    0.32,
    { wave: 'noise', hz: 650, attack: 0.05, hold: 0.08, release: 0.2, flutterHz: 22 },
    { wave: 'noise', hz: 4200, start: 0.08, release: 0.16, flutterHz: 37, level: 0.15 },
  ),
  frost: effect(0.2, ...run('E7 B6 F#6', 0.05, { wave: 'sine', release: 0.18, flutterHz: 30 }), {
    wave: 'noise',
    hz: 8000,
    attack: 0.02,
    release: 0.14,
    level: 0.15,
  }),
  growl: effect(
    0.34,
    { wave: 'saw', hz: 82, attack: 0.05, hold: 0.15, release: 0.16, flutterHz: 26 },
    { wave: 'triangle', hz: 130, toHz: 95, attack: 0.05, hold: 0.1, release: 0.2 },
  ),
  squelch: effect(
    0.3,
    { wave: 'sine', hz: 160, toHz: 520, release: 0.07 },
    { wave: 'sine', hz: 430, toHz: 110, start: 0.06, release: 0.12 },
    { wave: 'noise', hz: 1000, release: 0.13, flutterHz: 45, level: 0.7 },
  ),
  death: effect(0.3, ...run('A4 E4 C4', 0.06, { wave: 'square', hold: 0.02, release: 0.05 }), {
    wave: 'triangle',
    hz: 220,
    toHz: 60,
    start: 0.18,
    release: 0.22,
  }),
  crumble: effect(
    0.4,
    { wave: 'noise', hz: 1300, release: 0.12 },
    { wave: 'noise', hz: 750, start: 0.11, release: 0.16, flutterHz: 28 },
    { wave: 'noise', hz: 380, start: 0.24, release: 0.26, flutterHz: 17, level: 1.4 },
  ),
  build: effect(0.36, ...run('G3 G3 D4', 0.1, { wave: 'triangle', release: 0.06 })),
  chime: effect(0.26, ...run('C6 E6 G6', 0.08, { wave: 'sine', release: 0.4 })),
  gate: effect(
    0.34,
    { wave: 'saw', hz: 70, toHz: 125, attack: 0.08, hold: 0.2, release: 0.08, level: 0.5 },
    { wave: 'noise', hz: 1500, start: 0.36, release: 0.04 },
    { wave: 'triangle', hz: 160, toHz: 80, start: 0.36, release: 0.18 },
  ),
  alarm: signal(0.24, ...run('A5 E5 A5 E5', 0.13, { wave: 'square', hold: 0.08, release: 0.04 })),
  horn: signal(
    0.32,
    { wave: 'saw', hz: hzOf('D3'), attack: 0.04, hold: 0.14, release: 0.06 },
    ...run('A3 D3', 0, { wave: 'saw', start: 0.22, attack: 0.04, hold: 0.22, release: 0.2 }),
  ),
  fanfare: signal(
    0.4,
    ...run('G4 C5 E5 D5', 0.11, { wave: 'square', hold: 0.06, release: 0.04 }),
    ...run('C5 E5 G5', 0, { wave: 'square', start: 0.46, hold: 0.2, release: 0.26, level: 0.5 }),
  ),
  dirge: signal(
    0.4,
    ...run('A3 G3 F3', 0.32, { wave: 'triangle', attack: 0.02, hold: 0.16, release: 0.14 }),
    ...run('E3 A2', 0, { wave: 'triangle', start: 0.96, hold: 0.16, release: 0.32, level: 0.7 }),
  ),
};
