/** Colours go by name, so that each front end and palette can choose its own shades. */
export type Colour =
  | 'text'
  | 'white'
  | 'grey'
  | 'shadow'
  | 'black'
  | 'red'
  | 'orange'
  | 'yellow'
  | 'green'
  | 'moss'
  | 'cyan'
  | 'blue'
  | 'purple'
  | 'pink'
  | 'brown'
  | 'sand';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A grid of pixels. */
export interface Image {
  /** Rows from the top, a character for each pixel. One that is not in `colours` is clear. */
  readonly pixels: readonly string[];
  readonly colours: Readonly<Record<string, Colour>>;
  /** The characters that a canvas draws in a darker shade of their colour. */
  readonly shaded?: string;
}

export interface Tile {
  readonly glyph: string;
  /** Drawn in place of a glyph that is not ASCII, where only ASCII can be shown. */
  readonly ascii?: string;
  readonly colour: Colour;
  /** Drawn as a dark wash of this colour. */
  readonly background?: Colour;
  /** Its upper and lower pixel, drawn in place of the glyph where pixels can be shown. */
  readonly pixels?: readonly [upper: Colour | undefined, lower: Colour | undefined];
  /** What a canvas draws in its place: 12 by 12 on a board that `isSquare`, and otherwise 4 by 8. */
  readonly image?: Image;
  /** A canvas draws it darker and without colour, as what is remembered and not in sight. */
  readonly isDim?: boolean;
}

/** Something on top of the tiles. Its position is in tiles and need not be whole. */
export interface Sprite extends Tile, Point {
  /** The same from scene to scene for one thing, so that a canvas can smooth its movement. */
  readonly id?: string;
}

/** Pixel art. A tile is one pixel wide and two high. */
export interface Art extends Image {
  /** The same with four times the pixels each way, which a canvas draws in its place. */
  readonly fine?: Image;
  /** The same in ASCII, a character for each tile, for where pixels or colours cannot be shown. */
  readonly ascii: readonly string[];
}

/** Art with its top left corner here, in tiles. A terminal rounds that to the nearest pixel. */
export interface Picture extends Point {
  readonly art: Art;
  /** Draws every pixel in this colour. */
  readonly tint?: Colour;
  /** Draws it facing the other way. */
  readonly isMirrored?: boolean;
  /** As a sprite's. */
  readonly id?: string;
}

/** A row, such as a name or a gauge, set on the board. It hides what is under its `width` tiles. */
export interface Label extends Row, Point {
  readonly width: number;
  readonly isCentred?: boolean;
  readonly isSelected?: boolean;
}

/** What lies over a board's tiles and sprites: pictures first, and then labels. */
export interface Overlay {
  readonly pictures?: readonly Picture[];
  readonly labels?: readonly Label[];
}

/** Tiles that are asked for as they come into sight, so that a large world costs no more to draw. */
export interface TileField {
  readonly width: number;
  readonly height: number;
  at(x: number, y: number): Tile | undefined;
}

export type Weather = 'rain' | 'sun' | 'snow' | 'sand' | 'embers' | 'fog';

/** A glow around the middle of a tile. Its radius is in the widths of tiles. */
export interface Light extends Point {
  readonly radius: number;
  readonly colour: Colour;
}

/** What only a canvas shows. Nothing that a player must know may depend on it. */
export interface Atmosphere {
  readonly weather?: Weather;
  /** How dark it is away from the lights, as a percentage. */
  readonly darkness?: number;
  readonly lights?: readonly Light[];
}

export interface Board extends Overlay, Atmosphere {
  /** Rows from the top, or a field. */
  readonly tiles: readonly (readonly Tile[])[] | TileField;
  /** Later sprites cover earlier ones. */
  readonly sprites: readonly Sprite[];
  /** Kept in sight when the board is larger than the screen. */
  readonly focus: Point;
  /** All of it matters at once: a small window drops the panels first, and then asks for room. */
  readonly isWhole?: boolean;
  /** Its tiles are squares of ground, which a terminal can only show twice as high as wide. */
  readonly isSquare?: boolean;
  /** It shows blows itself, so the cell that a message is `at` does not flash. */
  readonly showsBlows?: boolean;
}

/** One row of a panel or menu. With `bar`, it is drawn over a gauge. */
export interface Row {
  readonly icon?: Tile;
  readonly label: string;
  /** Set against the right edge. */
  readonly value?: string;
  readonly colour?: Colour;
  readonly bar?: { readonly value: number; readonly max: number; readonly colour: Colour };
}

export interface PanelRow extends Row {
  /** The name of an action. The row shows its key, and a click on the row carries it out. */
  readonly action?: string;
  /** Shown while the mouse rests on the row. */
  readonly detail?: string;
}

export interface Panel {
  readonly title?: string;
  /** The save's name, if it has one, stands in place of the title. */
  readonly isNamed?: boolean;
  /** Above the rows, such as a minimap. It is left out before any panel's rows are. */
  readonly art?: Art;
  readonly rows: readonly PanelRow[];
}

/** An announcement that covers the middle of the screen until it is dismissed. */
export interface Banner {
  readonly title: string;
  readonly colour: Colour;
  readonly text: readonly string[];
  readonly rows?: readonly Row[];
}

/** Music goes by its mood. */
export type Music = 'calm' | 'journey' | 'battle' | 'boss';

/** What a state looks like, for any front end to draw. */
export interface Scene {
  readonly board?: Board;
  readonly panels: readonly Panel[];
  /** The banner and summary of a game that is over. */
  readonly ending?: Banner;
  readonly music?: Music;
}
