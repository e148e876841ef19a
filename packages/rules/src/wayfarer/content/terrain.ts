import type { Colour } from '@runelog/core';

export interface Terrain {
  /** Its character in a world's `terrain`, which is part of the log. */
  readonly symbol: string;
  readonly name: string;
  readonly text: string;
  readonly glyph: string;
  readonly colour: Colour;
  readonly background?: Colour;
  /** What stops a walker. Fliers cross any `water` or `lava`, and swimmers `water`. */
  readonly barrier?: 'solid' | 'water' | 'lava';
  /** A step onto it takes two turns. */
  readonly slow?: true;
  readonly blocksSight?: true;
  /** Added to the sight of one who stands on it. */
  readonly sight?: number;
  /** One who stands in it is wet. */
  readonly wet?: true;
}

type Traits = Partial<Terrain>;

function terrain(
  symbol: string,
  name: string,
  colour: Colour,
  text: string,
  traits: Traits = {},
): Terrain {
  return { symbol, name, glyph: symbol, colour, text, ...traits };
}

const SOLID: Traits = { barrier: 'solid', blocksSight: true };
const WADED: Traits = { slow: true, wet: true };

// biome-ignore format: a table reads best with one row a line
export const TERRAINS = {
  grass: terrain('.', 'Grass', 'green', 'Open ground.'),
  snow: terrain('*', 'Snow', 'white', 'Open ground.', { glyph: '.' }),
  ash: terrain('`', 'Ash', 'grey', 'Open ground.', { glyph: '.' }),
  sand: terrain(',', 'Sand', 'sand', 'Open ground.', { glyph: '.' }),
  ice: terrain('/', 'Ice', 'cyan', 'A frozen lake, firm enough to cross.', { glyph: '-' }),
  road: terrain('=', 'Road', 'sand', 'Roads lead from town to the temple and to lairs.', { glyph: ':', background: 'brown' }),
  bridge: terrain('H', 'Bridge', 'sand', 'Foes cross it one at a time.', { glyph: '=', background: 'brown' }),
  woods: terrain('t', 'Woods', 'moss', 'You see two cells less far from here.', { glyph: '"', sight: -2 }),
  thicket: terrain('T', 'Thicket', 'green', 'Slow, and blocks sight.', { glyph: '&', background: 'moss', slow: true, blocksSight: true, sight: -2 }),
  marsh: terrain(';', 'Marsh', 'cyan', 'Slow. Whoever stands in it is wet.', { glyph: ',', background: 'moss', ...WADED }),
  ford: terrain('-', 'Shallows', 'cyan', 'Slow. Whoever stands in them is wet.', { glyph: '~', background: 'blue', ...WADED }),
  water: terrain('~', 'Deep water', 'blue', 'Only swimmers and fliers cross it.', { background: 'blue', barrier: 'water', wet: true }),
  lava: terrain('%', 'Lava', 'orange', 'Only fliers cross it.', { glyph: '~', background: 'red', barrier: 'lava' }),
  hills: terrain('n', 'Hills', 'brown', 'You see one cell farther from here.', { sight: 1 }),
  mountain: terrain('^', 'Mountain', 'grey', 'Blocks the way and the view.', { background: 'grey', ...SOLID }),
  rubble: terrain(':', 'Rubble', 'grey', 'Slow.', { glyph: '%', slow: true }),
  wall: terrain('#', 'Wall', 'grey', 'Blocks the way and the view.', SOLID),
  floor: terrain('_', 'Flagstones', 'grey', 'Open ground.', { glyph: '.' }),
  gate: terrain('+', 'Town gate', 'yellow', 'No enemy passes it, or strikes through it.'),
  shop: terrain('$', 'Shop', 'yellow', 'Stand at it to buy and sell.'),
  healer: terrain('!', 'Healer', 'pink', 'Stand at it to have wounds closed, or to train.', { glyph: 'H' }),
  altar: terrain('&', 'Altar', 'purple', 'Once the boss has fallen, it leads to the next world.', { glyph: '>' }),
} as const;

export type TerrainKind = keyof typeof TERRAINS;

export const TERRAIN_BY_SYMBOL: ReadonlyMap<string, Terrain> = new Map(
  Object.values(TERRAINS).map((row) => [row.symbol, row]),
);
