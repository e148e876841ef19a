// The abilities on offer after a mini-boss, side by side.

import { type Board, capitalised, type Label, type Point } from '@runelog/core';
import { range } from '../../shared/numbers.ts';
import { widthOf } from '../../shared/presentation/art.ts';
import { bevelled } from '../../shared/presentation/bevel.ts';
import { ABILITY_ART } from '../content/sprites/abilities.ts';
import type { AbilityId } from '../state/knight.ts';
import type { State } from '../state.ts';
import { BLANK_ROW } from './ground.ts';
import { centred, type Figure } from './layout.ts';
import { frameOf } from './shapes.ts';
import { statusLabels } from './status.ts';
import { ABILITY_TEXTS, costInWords, wrapped } from './wording.ts';

/** The index of the card that Enter would pick. It is the screen's, and is never logged. */
export type Selection = number;

const CARD = { left: 3, top: 4, width: 24, height: 13, pitch: 25 } as const;
const TEXT_WIDTH = CARD.width - 4;
const TILES = range(CARD.top + CARD.height + 2).map(() => BLANK_ROW);

export function cardAt({ cards }: State, { x, y }: Point): Selection | undefined {
  const index = Math.floor((x - CARD.left) / CARD.pitch);
  const isLevel = y >= CARD.top && y < CARD.top + CARD.height;
  return isLevel && cards[index] ? index : undefined;
}

function card(ability: AbilityId, index: number, isSelected: boolean): Figure {
  const [x, y] = [CARD.left + index * CARD.pitch, CARD.top];
  const size = { width: CARD.width, height: CARD.height * 2 };
  const icon = ABILITY_ART[ability];
  const line = (row: number, text: string, style: Partial<Label> = {}): Label =>
    centred(y + row, text, { x: x + 2, width: TEXT_WIDTH, ...style });
  return {
    pictures: [
      { x, y, art: frameOf(size, isSelected ? 'yellow' : 'shadow', isSelected) },
      { x: x + (CARD.width - widthOf(icon)) / 2, y: y + 1.5, art: bevelled(icon) },
    ],
    labels: [
      line(5, capitalised(ability), { colour: 'white', isSelected }),
      line(6, costInWords(ability), { colour: 'cyan' }),
      ...wrapped(ABILITY_TEXTS[ability], TEXT_WIDTH).map((text, row) => line(8 + row, text)),
    ],
  };
}

export function cardTable(state: State, selection: Selection | undefined): Board {
  const cards = state.cards.map((ability, index) => card(ability, index, index === selection));
  const help = '{left} and {right} choose, and {choose} or a click takes the card.';
  return {
    tiles: TILES,
    sprites: [],
    pictures: cards.flatMap(({ pictures = [] }) => pictures),
    labels: [
      ...statusLabels(state).filter(({ y }) => y === 0),
      centred(2, 'Learn one ability. It is yours until you fall.', { colour: 'yellow' }),
      ...cards.flatMap(({ labels = [] }) => labels),
      centred(TILES.length - 1, help, { colour: 'grey' }),
    ],
    focus: { x: CARD.left, y: CARD.top },
    isWhole: true,
  };
}
