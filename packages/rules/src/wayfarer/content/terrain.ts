export interface Terrain {
  /** Its character in a world's `terrain`, which is part of the log. */
  readonly symbol: string;
  readonly name: string;
  readonly text: string;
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

function terrain(symbol: string, name: string, text: string, traits: Traits = {}): Terrain {
  return { symbol, name, text, ...traits };
}

const SOLID: Traits = { barrier: 'solid', blocksSight: true };
const WADED: Traits = { slow: true, wet: true };

// biome-ignore format: a table reads best with one row a line
export const TERRAINS = {
  grass: terrain('.', 'Grass', 'Open ground.'),
  snow: terrain('*', 'Snow', 'Open ground.'),
  ash: terrain('`', 'Ash', 'Open ground.'),
  sand: terrain(',', 'Sand', 'Open ground.'),
  ice: terrain('/', 'Ice', 'A frozen lake, firm enough to cross.'),
  road: terrain('=', 'Road', 'Roads lead from town to the temple and to lairs.'),
  bridge: terrain('H', 'Bridge', 'Foes cross it one at a time.'),
  woods: terrain('t', 'Woods', 'You see two cells less far from here.', { sight: -2 }),
  thicket: terrain('T', 'Thicket', 'Slow, and blocks sight.', { slow: true, blocksSight: true, sight: -2 }),
  marsh: terrain(';', 'Marsh', 'Slow. Whoever stands in it is wet.', WADED),
  ford: terrain('-', 'Shallows', 'Slow. Whoever stands in them is wet.', WADED),
  water: terrain('~', 'Deep water', 'Only swimmers and fliers cross it.', { barrier: 'water', wet: true }),
  lava: terrain('%', 'Lava', 'Only fliers cross it.', { barrier: 'lava' }),
  hills: terrain('n', 'Hills', 'You see one cell farther from here.', { sight: 1 }),
  mountain: terrain('^', 'Mountain', 'Blocks the way and the view.', SOLID),
  rubble: terrain(':', 'Rubble', 'Slow.', { slow: true }),
  wall: terrain('#', 'Wall', 'Blocks the way and the view.', SOLID),
  floor: terrain('_', 'Flagstones', 'Open ground.'),
  gate: terrain('+', 'Town gate', 'No enemy passes it, or strikes through it.'),
  shop: terrain('$', 'Shop', 'Stand at it to buy and sell.'),
  healer: terrain('!', 'Healer', 'Stand at it to have wounds closed, or to train.'),
  altar: terrain('&', 'Altar', 'Once the boss has fallen, it leads to the next world.'),
} as const;

export type TerrainKind = keyof typeof TERRAINS;

export const TERRAIN_BY_SYMBOL: ReadonlyMap<string, Terrain> = new Map(
  Object.values(TERRAINS).map((row) => [row.symbol, row]),
);
