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

export interface Tile {
  readonly glyph: string;
  /** Drawn in place of a glyph that is not ASCII, where only ASCII can be shown. */
  readonly ascii?: string;
  readonly colour: Colour;
  /** Drawn as a dark wash of this colour. */
  readonly background?: Colour;
  /** Its upper and lower pixel, drawn in place of the glyph where pixels can be shown. */
  readonly pixels?: readonly [upper: Colour | undefined, lower: Colour | undefined];
}

/** Something on top of the tiles. Its position is in tiles and need not be whole. */
export interface Sprite extends Tile, Point {}

/** Pixel art. A tile is one pixel wide and two high. */
export interface Art {
  /** Rows from the top, a character for each pixel. One that is not in `colours` is clear. */
  readonly pixels: readonly string[];
  readonly colours: Readonly<Record<string, Colour>>;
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
  /** The same from scene to scene for one thing, so that a canvas can smooth its movement. */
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

export interface Board extends Overlay {
  /** Rows from the top, or a field. */
  readonly tiles: readonly (readonly Tile[])[] | TileField;
  /** Later sprites cover earlier ones. */
  readonly sprites: readonly Sprite[];
  /** Kept in sight when the board is larger than the screen. */
  readonly focus: Point;
  /** All of it matters at once: a small window drops the panels first, and then asks for room. */
  readonly isWhole?: boolean;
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

/** What a state looks like, for any front end to draw. */
export interface Scene {
  readonly board?: Board;
  readonly panels: readonly Panel[];
  /** The banner and summary of a game that is over. */
  readonly ending?: Banner;
}
