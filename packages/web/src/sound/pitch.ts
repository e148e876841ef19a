const SEMITONES = 'C.D.EF.G.A.B';
const A4 = { hz: 440, semitone: 4 * 12 + 9 };

/** The pitch of a note such as `A4`, `F#3` or `Bb2`. */
export function hzOf(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) {
    throw new Error(`"${note}" is not a note`);
  }
  const shift = Number(accidental === '#') - Number(accidental === 'b');
  const semitone = Number(octave) * 12 + SEMITONES.indexOf(letter) + shift;
  return A4.hz * 2 ** ((semitone - A4.semitone) / 12);
}
