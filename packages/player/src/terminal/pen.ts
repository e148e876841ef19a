import type { Colour } from '@runelog/core';
import styles from 'ansi-styles';
import { type Look, type PaletteName, type Rgb, rgbOf, type Shade } from '../colours.ts';
import type { Style } from './cell.ts';

/** The foreground codes on a terminal with 16 colours. */
const BASIC: Readonly<Record<Colour, number>> = {
  text: 37,
  white: 97,
  grey: 90,
  shadow: 90,
  black: 30,
  red: 91,
  orange: 33,
  yellow: 93,
  green: 92,
  moss: 32,
  cyan: 96,
  blue: 94,
  purple: 35,
  pink: 95,
  brown: 33,
  sand: 37,
};

const BASIC_CHANGES: Readonly<Record<PaletteName, Partial<typeof BASIC>>> = {
  standard: {},
  'colour-blind': { green: 96, moss: 36, cyan: 97 },
  'high-contrast': { text: 97, grey: 37, shadow: 37, moss: 92, purple: 95, brown: 93 },
};

const BACKGROUND_OFFSET = 10;
const CUBE = [0, 95, 135, 175, 215, 255];
const FIRST_OF_CUBE = 16;

/** Colours 16 to 255 as xterm defines them. The conversions in libraries take the cube as even. */
const XTERM_COLOURS: readonly Rgb[] = [
  ...CUBE.flatMap((red) => CUBE.flatMap((green) => CUBE.map((blue): Rgb => [red, green, blue]))),
  ...Array.from({ length: 24 }, (_, step): Rgb => [8 + step * 10, 8 + step * 10, 8 + step * 10]),
];

function nearestOf256([red, green, blue]: Rgb): number {
  const gaps = XTERM_COLOURS.map(
    (other) => (other[0] - red) ** 2 + (other[1] - green) ** 2 + (other[2] - blue) ** 2,
  );
  return FIRST_OF_CUBE + gaps.indexOf(Math.min(...gaps));
}

type Layer = 'color' | 'bgColor';
type CodesByShade = Record<Shade, Map<Colour, string>>;

function noCodes(): CodesByShade {
  return { ink: new Map(), wash: new Map(), fill: new Map() };
}

/** Turns styles into escape codes, for one terminal and one look. */
export class Pen {
  /** In bits, as Node's `getColorDepth` gives it. */
  readonly depth: number;
  readonly look: Look;
  readonly #codes: Record<Layer, CodesByShade> = { color: noCodes(), bgColor: noCodes() };

  constructor(depth: number, look: Look) {
    this.depth = depth;
    this.look = look;
  }

  codes(style: Style): string {
    const start = styles.reset.open + (style.bold ? styles.bold.open : '');
    if (this.depth >= 8) {
      return start + this.#rich(style);
    }
    const inverse = style.fill ? styles.inverse.open : '';
    if (this.depth >= 4) {
      const ink = this.#basic(style.fill ?? style.colour ?? 'text');
      const paper = this.#basic(style.under ?? 'black') + BACKGROUND_OFFSET;
      return start + inverse + styles.color.ansi(ink) + styles.color.ansi(paper);
    }
    // With no colours, the cursor must still stand out from the other marked cells.
    return start + inverse + (style.fill === 'white' ? styles.underline.open : '');
  }

  /** The background is always painted, so that the game reads the same on a light terminal. */
  #rich({ colour = 'text', wash = 'black', fill, under }: Style): string {
    const ink = this.#code('color', colour, 'ink');
    if (fill) {
      return ink + this.#code('bgColor', fill, 'fill');
    }
    return ink + this.#code('bgColor', under ?? wash, under ? 'ink' : 'wash');
  }

  #code(layer: Layer, colour: Colour, shade: Shade): string {
    const known = this.#codes[layer][shade];
    let code = known.get(colour);
    if (!code) {
      const rgb = rgbOf(colour, shade, this.look);
      code =
        this.depth >= 24 ? styles[layer].ansi16m(...rgb) : styles[layer].ansi256(nearestOf256(rgb));
      known.set(colour, code);
    }
    return code;
  }

  #basic(colour: Colour): number {
    return BASIC_CHANGES[this.look.palette][colour] ?? BASIC[colour] ?? BASIC.text;
  }
}
