import type { Command } from '../commands/grammar.ts';
import type { Colour, Point, Row, Tile } from './scene.ts';

/**
 * What a key, or a choice in a menu, asks for. A game describes its interface with these, and the
 * player turns them into screens. Only the commands that come of them reach the log.
 */
export type Intent<State = unknown> =
  | Play
  | { readonly kind: 'say'; readonly text: string }
  | { readonly kind: 'exit' }
  | Select
  | Menu<State>
  | Aim<State>
  | Cursor<State>
  | Routine<State>;

export interface Play {
  readonly kind: 'command';
  readonly command: Command;
  /** Sounds a buzzer if the command is refused. */
  readonly buzzes?: boolean;
}

/** Changes the selection: what the player has pointed at, and not yet acted on. */
export interface Select {
  readonly kind: 'select';
  readonly selection: unknown;
  /** What is now selected, for line mode. */
  readonly text: string;
  /** Shown under the messages until the next key, as what the mouse rests on is. */
  readonly remark?: string;
}

/** A row of a table. The first cell is its name, and the table's first row is its head. */
export interface TableRow {
  readonly cells: readonly string[];
  readonly colour?: Colour;
}

/** Another thing to do with a choice, by one key, while it is selected. */
export interface Shortcut<State = unknown> {
  readonly key: string;
  readonly label: string;
  readonly intent: Intent<State>;
}

export interface Choice<State = unknown> extends Row {
  /** Shown while the choice is selected. */
  readonly detail?: string;
  /** Under the detail: its numbers beside another's, for one. */
  readonly table?: readonly TableRow[];
  readonly shortcuts?: readonly Shortcut<State>[];
  /** A key that chooses it. Choices without one are given a letter. */
  readonly key?: string;
  /** Cells to highlight while the choice is selected. */
  readonly cells?: readonly Point[];
  readonly intent: Intent<State>;
}

export interface Menu<State = unknown> {
  readonly kind: 'menu';
  readonly title: string;
  readonly text?: string;
  readonly choices: readonly Choice<State>[];
  /** The choice to start on. Without it, a menu that reopens keeps its place. */
  readonly selected?: number;
  /** Keeps the menu open after a command, rebuilt from the new state, while this gives one. */
  reopen?(state: State): Menu<State> | undefined;
}

export interface Target<State = unknown> {
  readonly at: Point;
  /** All the cells that would be affected. */
  readonly area: readonly Point[];
  readonly text: string;
  readonly intent: Intent<State>;
}

/** Chooses among targets around `from`, by cycling or by direction. */
export interface Aim<State = unknown> {
  readonly kind: 'aim';
  readonly title: string;
  readonly from: Point;
  readonly targets: readonly Target<State>[];
}

export interface Inspection<State = unknown> {
  readonly text: string;
  /** Cells to highlight, such as the way there. */
  readonly cells?: readonly Point[];
  /** Becomes the selection when the mouse comes to this tile. */
  readonly selection?: unknown;
  /** What choosing the cell does. */
  readonly intent?: Intent<State>;
}

/** Moves freely over the board. */
export interface Cursor<State = unknown> {
  readonly kind: 'cursor';
  readonly title: string;
  readonly from: Point;
  /** Cells worth jumping to, in order. */
  readonly stops: readonly Point[];
  inspect(cell: Point): Inspection<State>;
}

/** Plays command after command, as travel and rest do. Any key interrupts it. */
export interface Routine<State = unknown> {
  readonly kind: 'routine';
  /** Makes one use of the routine, which may remember the states it has seen. */
  begin(): RoutineRun<State>;
}

export interface RoutineRun<State = unknown> {
  next(state: State): RoutineTurn;
  /** What to do once it is `done`, such as opening the shop that it has walked to. */
  afterwards?(state: State): Intent<State> | undefined;
}

/** A routine that is `paused` can be taken up again with one key. */
export type RoutineTurn = Play | { readonly kind: 'paused' | 'done'; readonly text?: string };

export interface Action<State = unknown, Selection = unknown> {
  /** A character, or a name such as `enter` or `tab`. The first is the one shown. */
  readonly keys: readonly string[];
  readonly label: string;
  /** A word or two for the key bar, which shows the actions that have one just now. */
  caption?(state: State, selection: Selection): string | undefined;
  /** The label of its button at the lower right, while it should have one. */
  button?(state: State, selection: Selection): string | undefined;
  intent(state: State, selection: Selection): Intent<State>;
}

/** A gamepad's directions, and its buttons by the letters that most pads give them. */
export type PadButton =
  'up' | 'down' | 'left' | 'right' | 'a' | 'b' | 'x' | 'y' | 'lb' | 'rb' | 'lt' | 'rt';

/** One of the words that a tick carries for as long as its key is down. */
export interface HeldButton<State = unknown> {
  /** As an action's. */
  readonly keys: readonly string[];
  readonly label: string;
  caption?(state: State): string | undefined;
  /**
   * What a press means where keys report no release: held for so many ticks, by default one; or
   * `latches`, held until another that latches is pressed; or `unlatches`, which lets go of that one,
   * and is itself held for a tick only if none was latched.
   */
  readonly tap?: number | 'latches' | 'unlatches';
  /** While the clock cannot run, its keys go to `direction` as this. */
  readonly steers?: Point;
  readonly pad?: PadButton;
}

export interface Hint {
  /** A hint is given once for each id. */
  readonly id: string;
  /** `{name}` stands for the key of the action with that name. */
  readonly text: string;
}

export interface Controls<State = unknown, Selection = unknown> {
  /** By name. In line mode the name is a word that can be typed. */
  readonly actions: Readonly<Record<string, Action<State, Selection>>>;
  /** For a game in real time, by the word that its tick takes. Pressing one starts the clock. */
  readonly held?: Readonly<Record<string, HeldButton<State>>>;
  /** A button that is latched is let go when this changes, as on entering another room. */
  stage?(state: State): string | number;
  /**
   * The selection on opening a run, when there is no `previous` one, and after each step. It belongs
   * to the screen: actions and the view are given it, and it is never logged.
   */
  select?(state: State, previous: Selection | undefined): Selection;
  /** What the mouse finds on a tile: its text and cells show on hovering, and a click follows it. */
  point?(state: State, cell: Point, selection: Selection): Inspection<State> | undefined;
  /** What the arrows, vi keys and number pad do. Each of `x` and `y` is -1, 0 or 1. */
  direction?(state: State, direction: Point, selection: Selection): Intent<State>;
  /** In line mode, what a line means that is not a command, such as one with an item's full name. */
  understand?(state: State, words: readonly string[]): Intent<State> | undefined;
  /** A question to put before a command that the player may regret. */
  warning?(state: State, command: Command): string | undefined;
  /** The hints for a new player that apply now, the most pressing first. */
  hints?(state: State): Hint[];
  /** Paragraphs for the help screen. */
  readonly guide?: readonly string[];
  readonly legend?: readonly { readonly icon: Tile; readonly label: string }[];
}
