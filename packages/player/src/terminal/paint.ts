import { fieldOf } from '@runelog/core';
import {
  type Display,
  FEWEST_PANE_ROWS,
  type Page,
  type Paragraph,
  type Size,
} from '../display.ts';
import { paragraphWidth } from '../text-layout.ts';
import { type Abilities, type Box, Frame } from './frame.ts';
import { paintButtons, paintKeyBar } from './paint-bars.ts';
import { paintDialog } from './paint-dialog.ts';
import { paintPanes, paintTimeline } from './paint-panes.ts';
import { paintScene, SIDEBAR_COLUMNS } from './paint-scene.ts';

const STANDARD: Size = { columns: 80, rows: 24 };
const TIMELINE_ROWS = 2;
const FEWEST_SCENE_ROWS = 13;
const SMALLEST: Size = { columns: 40, rows: 12 };

function paintPage(frame: Frame, { title, lines }: Page): void {
  frame.write(1, 0, title, { colour: 'white', bold: true });
  frame.restyle(0, 0, frame.columns, { fill: 'grey' });
  for (const [row, line] of lines.entries()) {
    frame.spans(1, row + 1, line);
  }
}

/** Returns the room that is left under it. A low window has none to spare. */
function paintMasthead(frame: Frame, room: Box, lines: readonly Paragraph[]): Box {
  if (frame.rows < STANDARD.rows) {
    return room;
  }
  const top = Math.floor(Math.max(0, room.height - STANDARD.rows) / 4);
  for (const [row, line] of lines.entries()) {
    frame.spans(Math.floor((room.width - paragraphWidth(line)) / 2), top + row, line);
  }
  const y = top + lines.length;
  return { ...room, y, height: room.height - y };
}

/** Puts the timeline and the panes at the bottom. Returns the room that is left above them. */
function paintInstruments(frame: Frame, room: Box, { timeline, panes = [], scene }: Display): Box {
  const height = room.height - (timeline ? TIMELINE_ROWS : 0);
  const wanted = Math.max(scene?.board ? fieldOf(scene.board).height : 0, FEWEST_SCENE_ROWS);
  const paneRows = Math.min(FEWEST_PANE_ROWS, Math.floor(height / 2));
  const sceneRows = panes.length > 0 ? Math.min(wanted, height - paneRows) : height;
  if (timeline) {
    paintTimeline(frame, height, timeline);
  }
  paintPanes(frame, { ...room, y: sceneRows, height: height - sceneRows }, panes);
  return { ...room, height: sceneRows };
}

/** Dialogs leave the sidebar in sight if they can, and in a large window stay by the board. */
function overBoard(room: Box): Box {
  const x = room.width >= STANDARD.columns ? SIDEBAR_COLUMNS + 1 : 0;
  const width = Math.min(room.width, STANDARD.columns) - x;
  return { x, y: 0, width, height: Math.min(room.height, STANDARD.rows + 6) };
}

/** Lays a display out in cells. */
export function paint(
  displayAt: (size: Size) => Display,
  size: Size,
  abilities?: Abilities,
): Frame {
  const frame = new Frame(size, abilities);
  if (size.columns < SMALLEST.columns || size.rows < SMALLEST.rows) {
    frame.write(0, 0, 'Enlarge this window.');
    return frame;
  }
  const display = displayAt(size);
  const barRows = 1 + paintButtons(frame, display.buttons ?? []);
  let room: Box = { x: 0, y: 0, width: size.columns, height: size.rows - barRows };
  if (display.page) {
    paintPage(frame, display.page);
  } else if (display.masthead) {
    room = paintMasthead(frame, room, display.masthead);
  } else if (display.scene) {
    paintScene(frame, paintInstruments(frame, room, display), display);
    room = overBoard(room);
  }
  if (display.dialog) {
    paintDialog(frame, room, display.dialog);
  }
  paintKeyBar(frame, display.keys);
  return frame;
}
