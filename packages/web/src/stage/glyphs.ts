// A tile that has no picture. Bars and blocks are rectangles, since a font leaves seams between them.
import type { Extent } from './layout.ts';
import type { Pen } from './surface.ts';

/** In eighths of a cell. */
type Block = readonly [x: number, y: number, width: number, height: number, opacity?: number];

const BLOCKS: Readonly<Record<string, Block>> = {
  '▀': [0, 0, 8, 4],
  '▔': [0, 0, 8, 1],
  '▐': [4, 0, 4, 8],
  '▕': [7, 0, 1, 8],
  ...Object.fromEntries([
    ...[...'▁▂▃▄▅▆▇█'].map((glyph, index) => [glyph, [0, 7 - index, 8, index + 1]]),
    ...[...'▏▎▍▌▋▊▉'].map((glyph, index) => [glyph, [0, 0, index + 1, 8]]),
    ...[...'░▒▓'].map((glyph, index) => [glyph, [0, 0, 8, 8, (index + 1) / 4]]),
  ]),
};

/** Thin lines, heavy lines, and the sides that each reaches: left, right, up and down. */
const THIN = '─│┌┐└┘├┤┬┴┼╴╶';
const HEAVY = '━┃┏┓┗┛┣┫┳┻╋╸╺';
const REACHES = 'lr ud rd ld ru lu udr udl lrd lru lrud l r'.split(' ');

function drawBlock(pen: Pen, [x, y, width, height, opacity = 1]: Block, cell: Extent): void {
  const across = (eighths: number): number => Math.round((eighths * cell.width) / 8);
  const down = (eighths: number): number => Math.round((eighths * cell.height) / 8);
  pen.globalAlpha = opacity;
  pen.fillRect(across(x), down(y), across(x + width) - across(x), down(y + height) - down(y));
}

function drawLines(pen: Pen, reach: string, thickness: number, { width, height }: Extent): void {
  const [x, y] = [(width - thickness) >> 1, (height - thickness) >> 1];
  const arms: Record<string, [number, number, number, number]> = {
    l: [0, y, x + thickness, thickness],
    r: [x, y, width, thickness],
    u: [x, 0, thickness, y + thickness],
    d: [x, y, thickness, height],
  };
  for (const [side, arm] of Object.entries(arms)) {
    if (reach.includes(side)) {
      pen.fillRect(...arm);
    }
  }
}

function drawLetter(pen: Pen, glyph: string, { width, height }: Extent): void {
  const family = getComputedStyle(document.body).fontFamily;
  pen.font = `bold ${Math.min(width * 1.6, height * 0.8)}px ${family}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.strokeStyle = '#000a';
  pen.lineJoin = 'round';
  pen.lineWidth = height / 10;
  pen.strokeText(glyph, width / 2, height * 0.54, width);
  pen.fillText(glyph, width / 2, height * 0.54, width);
}

/** Fills a canvas that is one cell large, in the pen's colour. */
export function drawGlyph(pen: Pen, glyph: string): void {
  const cell = pen.canvas;
  const block = BLOCKS[glyph];
  const heavy = REACHES[[...HEAVY].indexOf(glyph)];
  const reach = heavy ?? REACHES[[...THIN].indexOf(glyph)];
  if (Array.isArray(block)) {
    drawBlock(pen, block as Block, cell);
  } else if (reach) {
    drawLines(pen, reach, Math.ceil(cell.height / (heavy ? 5 : 12)), cell);
  } else {
    drawLetter(pen, glyph, cell);
  }
}
