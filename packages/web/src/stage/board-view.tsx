import type { Board } from '@runelog/core';
import type { Mark, Spot } from '@runelog/player';
import type { JSX } from 'preact';
import type { EffectFeed } from '../effects.ts';

export interface BoardProps {
  readonly board: Board;
  readonly marks?: readonly Mark[];
  readonly effects?: EffectFeed;
  readonly onSpot?: (spot: Spot, isClick: boolean) => void;
}

export function BoardView(_props: BoardProps): JSX.Element {
  return <div class="board" />;
}
