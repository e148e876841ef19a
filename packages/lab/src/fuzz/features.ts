// What fuzzing tells situations apart by. None of it knows the game.
import { type Board, type Command, fieldOf, type GameEvent, type Simulation } from '@runelog/core';
import { increase } from '@runelog/inspector';

/** An event without its amounts: its type, its words and flags, and which of its numbers are zero. */
function outline(event: GameEvent): string {
  let text = '';
  for (const name in event) {
    const value: unknown = event[name as keyof GameEvent];
    if (typeof value === 'string' || typeof value === 'boolean') {
      text += ` ${value}`;
    } else if (value === 0 && name !== 'x' && name !== 'y') {
      text += ` no ${name}`;
    }
  }
  return text;
}

/** Calls `note` with each event's outline, alone and with what came just before it. */
export function eventFeatures(
  [verb]: Command,
  events: readonly GameEvent[],
  note: (type: string, feature: string) => void,
): void {
  let previous = verb;
  for (const event of events) {
    const current = outline(event);
    if (current !== previous) {
      note(event.type, current);
      note(event.type, `${previous} then${current}`);
    }
    previous = current;
  }
}

/** What can be done: each verb with the number of ways to do it. */
function choices(legal: readonly Command[]): string {
  const counts = new Map<string, number>();
  for (const [verb] of legal) {
    increase(counts, verb);
  }
  return [...counts].join(' ');
}

const DISTRICT_CELLS = 4;
const ERA_STEPS = 32;

/** What stands within `reach` of the board's focus, and on what. */
function company(board: Board, reach: number): string {
  const { sprites, focus } = board;
  const field = fieldOf(board);
  return sprites
    .filter(({ x, y }) => Math.abs(x - focus.x) <= reach && Math.abs(y - focus.y) <= reach)
    .map(({ x, y, glyph }) => glyph + field.at(Math.round(x), Math.round(y))?.glyph)
    .sort()
    .join();
}

/** Exactly where each of the focus's neighbours stands. */
function formation({ sprites, focus }: Board): string {
  return sprites
    .filter(({ x, y }) => Math.abs(x - focus.x) <= 1 && Math.abs(y - focus.y) <= 1)
    .map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`)
    .sort()
    .join();
}

/** Several ways to describe a world, each explored for its rare values. The last is the finest. */
export function circumstances({ game, state, n }: Simulation, legal: readonly Command[]): string[] {
  const board = game.view?.(state).board;
  const general = [choices(legal), `${Math.floor(n / ERA_STEPS)}`];
  if (!board) {
    return general;
  }
  const district = [board.focus.x, board.focus.y].map((cells) =>
    Math.floor(cells / DISTRICT_CELLS),
  );
  return [...general, district.join(), company(board, 2), company(board, 1), formation(board)];
}
