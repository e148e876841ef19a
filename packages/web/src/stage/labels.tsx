import type { Label } from '@runelog/core';
import { Component, type JSX } from 'preact';
import { RowView } from '../parts/text.tsx';

/** Most labels say the same from tick to tick, and are then left alone. */
export class LabelView extends Component<{ label: Label }> {
  #shown = '';

  override shouldComponentUpdate({ label }: { label: Label }): boolean {
    return JSON.stringify(label) !== this.#shown;
  }

  override render(): JSX.Element {
    const { label } = this.props;
    const { x, y, width, isCentred, isSelected } = label;
    const isPin = width === 1 && label.icon?.image;
    const classes = [
      'board-label',
      isPin && 'pin',
      isCentred && 'centred',
      isSelected && 'selected',
    ];
    this.#shown = JSON.stringify(label);
    return (
      <div
        class={classes.filter(Boolean).join(' ')}
        style={{ '--x': Math.round(x), '--y': Math.round(y), '--cells': width }}
      >
        <RowView row={isSelected ? { ...label, colour: 'white' } : label} />
      </div>
    );
  }
}
