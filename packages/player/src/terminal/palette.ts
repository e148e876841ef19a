import type { Colour } from '@runelog/core';
import styles from 'ansi-styles';
import type { Style } from './frame.ts';

interface Shades {
  /** Indexes into the 256 colours that xterm defines. */
  readonly ink: number;
  readonly wash: number;
  readonly fill: number;
  /** The foreground code on a terminal with 16 colours. */
  readonly basic: number;
}

const PALETTE: Readonly<Record<Colour, Shades>> = {
  text: { ink: 251, wash: 236, fill: 240, basic: 37 },
  white: { ink: 231, wash: 238, fill: 231, basic: 97 },
  grey: { ink: 245, wash: 236, fill: 240, basic: 90 },
  shadow: { ink: 241, wash: 234, fill: 238, basic: 90 },
  black: { ink: 16, wash: 16, fill: 16, basic: 30 },
  red: { ink: 203, wash: 52, fill: 124, basic: 91 },
  orange: { ink: 214, wash: 94, fill: 166, basic: 33 },
  yellow: { ink: 227, wash: 58, fill: 136, basic: 93 },
  green: { ink: 119, wash: 22, fill: 28, basic: 92 },
  moss: { ink: 65, wash: 233, fill: 22, basic: 32 },
  cyan: { ink: 87, wash: 23, fill: 30, basic: 96 },
  blue: { ink: 75, wash: 17, fill: 26, basic: 94 },
  purple: { ink: 135, wash: 53, fill: 91, basic: 35 },
  pink: { ink: 213, wash: 89, fill: 162, basic: 95 },
  brown: { ink: 101, wash: 234, fill: 94, basic: 33 },
  sand: { ink: 180, wash: 237, fill: 137, basic: 37 },
};

function shadesOf(colour: Colour | undefined, otherwise: Colour): Shades {
  return PALETTE[colour ?? otherwise] ?? PALETTE[otherwise];
}

/** The escape codes for a style. `depth` is in bits, as Node's `getColorDepth` gives it. */
export function styleCodes({ colour, wash, fill, bold }: Style, depth: number): string {
  const start = styles.reset.open + (bold ? styles.bold.open : '');
  const ink = shadesOf(colour, 'text');
  if (depth >= 8) {
    // The background is always painted, so that the game reads the same on a light terminal.
    const background = fill ? shadesOf(fill, 'grey').fill : shadesOf(wash, 'black').wash;
    return start + styles.color.ansi256(ink.ink) + styles.bgColor.ansi256(background);
  }
  const inverse = fill ? styles.inverse.open : '';
  if (depth >= 4) {
    const { basic } = fill ? shadesOf(fill, 'grey') : ink;
    return start + inverse + styles.color.ansi(basic) + styles.bgBlack.open;
  }
  // With no colours, the cursor must still stand out from the other marked cells.
  return start + inverse + (fill === 'white' ? styles.underline.open : '');
}
