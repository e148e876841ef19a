// Weather keeps no state: each speck's place follows from the time.
import type { Colour, Point, Weather } from '@runelog/core';
import type { Frame } from './frame.ts';
import type { Extent } from './layout.ts';
import { wrapped } from './surface.ts';

/** Lengths are in pixels of art, and speeds in those a second. */
interface Climate {
  readonly colours: readonly Colour[];
  /** The area for each speck. */
  readonly spacing: number;
  readonly speed: Point;
  readonly opacity: number;
  readonly shape?: readonly [width: number, height: number];
  readonly sway?: number;
  /** Wide patches that drift with the wind. */
  readonly haze?: { readonly colour: Colour; readonly opacity: number };
}

const CLIMATES: Readonly<Record<Weather, Climate>> = {
  rain: {
    colours: ['blue', 'cyan', 'blue'],
    spacing: 320,
    speed: { x: -25, y: 190 },
    opacity: 0.45,
    shape: [1, 5],
    haze: { colour: 'blue', opacity: 0.04 },
  },
  sun: {
    colours: ['yellow', 'white'],
    spacing: 2600,
    speed: { x: 4, y: -2 },
    opacity: 0.5,
    sway: 4,
    haze: { colour: 'yellow', opacity: 0.07 },
  },
  snow: { colours: ['white'], spacing: 450, speed: { x: -5, y: 20 }, opacity: 0.8, sway: 4 },
  sand: {
    colours: ['sand', 'orange'],
    spacing: 800,
    speed: { x: -110, y: 8 },
    opacity: 0.4,
    shape: [3, 1],
    haze: { colour: 'sand', opacity: 0.06 },
  },
  embers: {
    colours: ['orange', 'red', 'yellow'],
    spacing: 1100,
    speed: { x: 4, y: -15 },
    opacity: 0.75,
    sway: 5,
  },
  fog: {
    colours: [],
    spacing: Infinity,
    speed: { x: 5, y: 0 },
    opacity: 0,
    haze: { colour: 'text', opacity: 0.1 },
  },
};

const PATCHES = 7;
/** Each patch lies this part of the height below the last, which spreads them evenly. */
const GOLDEN_SECTION = 0.618;
const PATCH_RADIUS = 20;
const SPECKS = Array.from({ length: 300 }, () => ({
  x: Math.random(),
  y: Math.random(),
  nearness: 0.55 + Math.random() * 0.45,
}));

/** What leaves the canvas at one edge comes back at the other. */
function inSight({ camera, layout }: Frame, { x, y }: Point, size: Extent): Point {
  const snapped = (value: number, start: number, length: number, margin: number): number =>
    start - margin + wrapped(Math.round(value) - start, length + margin);
  return {
    x: snapped(x, camera.x, layout.width, size.width),
    y: snapped(y, camera.y, layout.height, size.height),
  };
}

function drawHaze(frame: Frame, { haze, speed }: Climate, seconds: number): void {
  if (!haze) {
    return;
  }
  const { pen, paints, layout } = frame;
  const width = PATCH_RADIUS * 2 * layout.dot * 4;
  pen.globalAlpha = haze.opacity;
  for (const [index, { nearness }] of SPECKS.slice(0, PATCHES).entries()) {
    const drift = (speed.x / 2) * nearness * seconds * layout.dot;
    const x = (index / PATCHES) * (layout.width + width) + drift;
    const y = index * GOLDEN_SECTION * (layout.height + width / 2);
    const place = inSight(frame, { x, y }, { width, height: width / 2 });
    const patch = paints.glow(PATCH_RADIUS, haze.colour);
    pen.drawImage(patch, place.x, place.y, width, width / 2);
  }
}

function drawSpecks(frame: Frame, climate: Climate, seconds: number): void {
  const { pen, paints } = frame;
  const { width, height, dot } = frame.layout;
  const { colours, spacing, speed, opacity, sway = 0, shape: [across, down] = [1, 1] } = climate;
  const styles = colours.map((colour) => paints.style(colour));
  const specks = SPECKS.slice(0, (width * height) / dot ** 2 / spacing);
  for (const [index, { x, y, nearness }] of specks.entries()) {
    const way = seconds * nearness * dot;
    const swing = Math.sin(seconds * 1.5 * nearness + index) * sway * dot;
    const drifted = { x: x * width + speed.x * way + swing, y: y * height + speed.y * way };
    const place = inSight(frame, drifted, { width: across * dot, height: down * dot });
    pen.globalAlpha = opacity * nearness;
    pen.fillStyle = styles[index % styles.length] ?? '';
    pen.fillRect(place.x, place.y, across * dot, down * dot);
  }
}

/** On a still board there is only the haze. */
export function drawWeather(frame: Frame, weather: Weather): void {
  const climate = CLIMATES[weather] ?? CLIMATES.fog;
  const seconds = frame.isStill ? 0 : frame.nowMs / 1000;
  // It keeps to the land, and off the blank parts of the board.
  frame.pen.globalCompositeOperation = 'source-atop';
  drawHaze(frame, climate, seconds);
  if (!frame.isStill) {
    drawSpecks(frame, climate, seconds);
  }
  frame.pen.globalAlpha = 1;
  frame.pen.globalCompositeOperation = 'source-over';
}
