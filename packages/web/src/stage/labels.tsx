import type { Label } from '@runelog/core';
import type { JSX } from 'preact';
import { steady } from '../parts/steady.ts';
import { RowView } from '../parts/text.tsx';

export const LabelView = steady(({ label }: { label: Label }): JSX.Element => {
  const { x, y, width, isCentred, isSelected } = label;
  const isPin = width === 1 && label.icon?.image;
  const classes = ['board-label', isPin && 'pin', isCentred && 'centred', isSelected && 'selected'];
  return (
    <div
      class={classes.filter(Boolean).join(' ')}
      style={{ '--x': Math.round(x), '--y': Math.round(y), '--cells': width }}
    >
      <RowView row={isSelected ? { ...label, colour: 'white' } : label} />
    </div>
  );
});
