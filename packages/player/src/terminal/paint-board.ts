import { type Board, fieldOf, type Label, type Point, regionAround } from '@runelog/core';
import type { Mark } from '../display.ts';
import type { Style } from './cell.ts';
import type { Box, Frame } from './frame.ts';
import { paintPicture } from './paint-picture.ts';
import { paintRow, rowWidth } from './paint-row.ts';

const MARK_STYLES: Readonly<Record<Mark['style'], Style>> = {
  path: { fill: 'cyan', colour: 'white' },
  area: { fill: 'orange', colour: 'white' },
  hit: { wash: 'red', fill: 'red', colour: 'white' },
  cursor: { fill: 'white', colour: 'black', bold: true },
};

function paintLabel(frame: Frame, x: number, y: number, label: Label): void {
  const { width, isCentred, isSelected } = label;
  const margin = isCentred ? Math.max(0, Math.floor((width - rowWidth(label)) / 2)) : 0;
  frame.clear({ x, y, width, height: 1 });
  paintRow(frame, x, y, width, { ...label, label: ' '.repeat(margin) + label.label });
  if (isSelected) {
    frame.restyle(x, y, width, { fill: 'grey', colour: 'white', bold: true });
  }
}

export function paintBoard(frame: Frame, box: Box, board: Board, marks: readonly Mark[]): void {
  const { sprites, pictures = [], labels = [] } = board;
  const field = fieldOf(board);
  const inSight = regionAround(board, box);
  // A board that is smaller than its box stands in the middle.
  const left = inSight.x - Math.floor((box.width - inSight.width) / 2);
  const top = inSight.y - Math.floor((box.height - inSight.height) / 2);
  const shift = { x: box.x - left, y: box.y - top };
  const columnOf = ({ x }: Point): number => Math.round(x) + shift.x;
  const rowOf = ({ y }: Point): number => Math.round(y) + shift.y;

  frame.zone(box, (column, row) => {
    const [x, y] = [column - shift.x, row - shift.y];
    return field.at(x, y) ? { kind: 'cell', x, y } : { kind: 'nothing' };
  });
  frame.within(box, () => {
    for (let y = top; y < top + box.height; y += 1) {
      for (let x = left; x < left + box.width; x += 1) {
        const tile = field.at(x, y);
        if (tile) {
          frame.tile(x + shift.x, y + shift.y, tile);
        }
      }
    }
    for (const sprite of sprites) {
      const under = field.at(Math.round(sprite.x), Math.round(sprite.y));
      const style = { bold: true, wash: sprite.background ?? under?.background };
      frame.tile(columnOf(sprite), rowOf(sprite), sprite, style);
    }
    for (const picture of pictures) {
      paintPicture(frame, { ...picture, x: picture.x + shift.x, y: picture.y + shift.y });
    }
    for (const mark of marks.filter(({ style }) => style !== 'hit' || !board.showsBlows)) {
      frame.restyle(columnOf(mark), rowOf(mark), 1, MARK_STYLES[mark.style]);
    }
    for (const label of labels) {
      paintLabel(frame, columnOf(label), rowOf(label), label);
    }
  });
  if (board.isWhole && (field.height > box.height || field.width > box.width)) {
    const style = { fill: 'orange', colour: 'white' } as const;
    frame.write(box.x, box.y + box.height - 1, ' Enlarge this window to see it all. ', style);
  }
}
