import type { Colour, Label, Overlay, Row } from '@runelog/core';
import { bevelled } from '../../../shared/presentation/bevel.ts';
import { STATUSES } from '../../content/spells.ts';
import { type Fighter, STATUS_IDS } from '../../state.ts';
import { BOARD, type Span } from '../layout.ts';
import { STATUS_LOOKS } from '../looks.ts';

const COLOURS_BY_THIRD: readonly Colour[] = ['red', 'yellow', 'green'];

export function together(...overlays: Overlay[]): Required<Overlay> {
  return {
    pictures: overlays.flatMap(({ pictures = [] }) => pictures),
    labels: overlays.flatMap(({ labels = [] }) => labels),
  };
}

export function inRelief({ pictures, labels }: Required<Overlay>): Required<Overlay> {
  return { pictures: pictures.map((each) => ({ ...each, art: bevelled(each.art) })), labels };
}

export function caption(span: Span, y: number, label: string, colour: Colour = 'text'): Label {
  return { ...span, y, label, colour, isCentred: true };
}

/** Centred on the board, and no wider than it must be, so that a rule shows on either side. */
export function heading(y: number, text: string, colour: Colour): Label {
  const width = text.length + 2;
  return caption({ x: Math.floor((BOARD.columns - width) / 2), width }, y, text, colour);
}

export function hpGauge(fighter: Fighter, label: string): Row {
  const { hp, maxHp } = fighter;
  const colour = COLOURS_BY_THIRD[Math.ceil((hp * 3) / maxHp) - 1] ?? 'red';
  return { label, value: `${hp}`, bar: { value: hp, max: maxHp, colour } };
}

export function statusTags({ statuses }: Fighter): Row[] {
  return STATUS_IDS.flatMap((status) => {
    const { tag, colour } = STATUS_LOOKS[status];
    const turns = statuses[status]?.turns;
    return turns ? { label: STATUSES[status].takesTurn ? tag : `${tag} ${turns}`, colour } : [];
  });
}
