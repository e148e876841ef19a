import { fieldOf, type Scene } from '@runelog/core';
import type { Display } from '../display.ts';
import { lastLines } from '../text-layout.ts';
import type { Box, Frame } from './frame.ts';
import { paintBoard } from './paint-board.ts';
import { paintPanels } from './paint-panels.ts';

export const SIDEBAR_COLUMNS = 19;
const FEWEST_MESSAGE_ROWS = 3;
/** With fewer rows than this under the board, messages take the sidebar's width too. */
const ROOMY_MESSAGE_ROWS = 6;
const AMPLE_MESSAGE_ROWS = 9;

interface Layout {
  readonly panels: Box;
  readonly board: Box;
  readonly messages: Box;
}

function layOut({ width, height }: Box, scene: Scene | undefined, hasMessages: boolean): Layout {
  const board = scene?.board;
  if (!board) {
    const split = hasMessages ? Math.ceil(height / 2) : height;
    return {
      panels: { x: 0, y: 0, width: Math.min(width, 60), height: split },
      board: { x: 0, y: 0, width: 0, height: 0 },
      messages: { x: 0, y: split, width, height: height - split },
    };
  }
  const field = fieldOf(board);
  const isCramped = board.isWhole && width <= SIDEBAR_COLUMNS + field.width;
  const hasSidebar = scene.panels.length > 0 && !isCramped;
  const x = hasSidebar ? SIDEBAR_COLUMNS + 1 : 0;
  // A board that scrolls in any case leaves the messages a fair share.
  const share = field.height > height && !board.isWhole ? Math.round(height / 4) : 0;
  const messageRows = hasMessages
    ? Math.max(FEWEST_MESSAGE_ROWS, Math.min(share, AMPLE_MESSAGE_ROWS))
    : 0;
  const fitsWhole = board.isWhole && field.height <= height;
  const boardRows = fitsWhole ? field.height : Math.min(field.height, height - messageRows);
  const boardColumns = Math.min(width - x, Math.max(60, field.width));
  const below = height - boardRows;
  const isRoomy = !hasMessages || below >= ROOMY_MESSAGE_ROWS;
  const sidebarRows = isRoomy ? height : boardRows;
  return {
    panels: { x: 0, y: 0, width: SIDEBAR_COLUMNS, height: hasSidebar ? sidebarRows : 0 },
    board: { x, y: 0, width: boardColumns, height: boardRows },
    messages: isRoomy
      ? { x, y: boardRows + 1, width: width - x, height: below - 1 }
      : { x: 0, y: boardRows, width, height: below },
  };
}

/** The sidebar, the board, and the messages under it. */
export function paintScene(frame: Frame, box: Box, { scene, marks, messages }: Display): void {
  const layout = layOut(box, scene, messages !== undefined);
  paintPanels(frame, layout.panels, scene?.panels ?? []);
  if (scene?.board) {
    paintBoard(frame, layout.board, scene.board, marks ?? []);
  }
  const { x, y, width, height } = layout.messages;
  for (const [row, line] of lastLines(messages ?? [], width, height).entries()) {
    frame.spans(x, y + row, line);
  }
}
