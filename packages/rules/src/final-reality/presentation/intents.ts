import { type Intent, play, select } from '@runelog/core';
import { placeOf } from '../queries.ts';
import type { ClassId, State } from '../state.ts';
import { heroIn, type Selection, targetIn } from './selection.ts';
import { selectionInWords } from './wording.ts';

export function choose(state: State, selection: Selection): Intent<State> {
  return select(selection, selectionInWords(state, selection));
}

export function recruitAs(state: State, selection: Selection, heroClass: ClassId): Intent<State> {
  return play(['recruit', placeOf(heroIn(state, selection)), heroClass]);
}

export function confirmLabel(state: State, { arms, spell }: Selection): string {
  if (arms) {
    return 'Equip';
  }
  if (state.phase !== 'fighting') {
    return 'Start';
  }
  return spell ? 'Cast' : 'Attack';
}

/** Acts on the selection. What cannot be done is still played, for the rules to refuse. */
export function confirm(state: State, selection: Selection): Intent<State> {
  const { arms, spell } = selection;
  const target = targetIn(state, selection);
  if (arms) {
    return { ...play(['equip', placeOf(heroIn(state, selection)), arms]), buzzes: true };
  }
  if (!target) {
    return play(['start']);
  }
  return spell
    ? { ...play(['cast', spell, placeOf(target)]), buzzes: true }
    : play(['attack', placeOf(target)]);
}
