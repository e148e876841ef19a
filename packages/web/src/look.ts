import type { Colour } from '@runelog/core';
import { COLOURS, type Look, rgbOf, type Settings, type Shade } from '@runelog/player';
import { createContext } from 'preact';

export interface PageLook extends Look {
  readonly isMotionReduced: boolean;
  /** Device pixels for each of CSS. */
  readonly pixelRatio: number;
}

const SHADES: readonly Shade[] = ['ink', 'wash', 'fill'];

export const LookContext = createContext<PageLook>({
  palette: 'standard',
  brightness: 100,
  isMotionReduced: false,
  pixelRatio: 1,
});

export function lookOf({ palette, brightness, motion }: Settings): PageLook {
  const isAsked = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return {
    palette,
    brightness,
    isMotionReduced: motion === 'system' ? isAsked : motion !== 'full',
    pixelRatio: devicePixelRatio,
  };
}

/** A colour for a style. A name that is no colour's, as a game may give, is drawn as text. */
export function css(colour: Colour | undefined, shade: Shade = 'ink'): string | undefined {
  return colour && `var(--${COLOURS.includes(colour) ? colour : 'text'}-${shade})`;
}

/** Sets the variables that `css` and the style sheets name, such as `--red-ink`. */
export function applyLook(look: Look): void {
  for (const colour of COLOURS) {
    for (const shade of SHADES) {
      const rgb = rgbOf(colour, shade, look).join(' ');
      document.documentElement.style.setProperty(`--${colour}-${shade}`, `rgb(${rgb})`);
    }
  }
}
