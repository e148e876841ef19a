import type { Spot } from '@runelog/player';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What the elements of the page tell the screens. */
export interface Input {
  point(spot: Spot, isClick: boolean): void;
  /** The whole text of the field that has the focus. */
  type(text: string): void;
}

/** Gives an element the focus when this becomes true, so that the focus follows the selection. */
export function useFocus<Target extends HTMLElement>(isWanted: boolean): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (isWanted) {
      target.current?.focus();
    }
  }, [isWanted]);
  return target;
}
