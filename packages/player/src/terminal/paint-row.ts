import type { Row } from '@runelog/core';
import { clamp } from '../keys.ts';
import { widthOf } from '../text-layout.ts';
import type { Frame } from './frame.ts';

export function rowWidth({ icon, label, value }: Row): number {
  return (icon ? 2 : 0) + widthOf(label) + (value ? widthOf(value) + 2 : 0);
}

export function paintRow(frame: Frame, x: number, y: number, width: number, row: Row): void {
  const { icon, label, value = '', bar } = row;
  const style = { colour: row.colour ?? (bar ? 'white' : 'text') } as const;
  const left = icon ? x + 2 : x;
  const right = x + width;
  if (icon) {
    frame.tile(x, y, icon, { bold: true });
  }
  // The value gives way only when it would leave the label less than half of the row.
  const labelRoom = Math.min(widthOf(label) + 1, Math.floor(width / 2));
  const valueAt = Math.max(right - widthOf(value), left + labelRoom);
  frame.write(left, y, label, style, value ? valueAt - 1 : right);
  frame.write(valueAt, y, value, style, right);
  if (bar) {
    // Rounded up, so that the last point of health still shows.
    const filled = Math.ceil(clamp(bar.value / bar.max || 0, 0, 1) * (right - left));
    frame.restyle(left, y, right - left, { wash: bar.colour });
    frame.restyle(left, y, filled, { fill: bar.colour });
  }
}
