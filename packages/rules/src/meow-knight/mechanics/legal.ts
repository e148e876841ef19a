import type { Command } from '../commands.ts';
import { skillsOf } from '../queries.ts';
import { SKILL_BUTTONS } from '../state/knight.ts';
import { CURSE_IDS, WARE_IDS } from '../state/tower.ts';
import type { State } from '../state.ts';
import { accepted } from './turn.ts';

/** Any set of buttons is accepted, which makes 512 ticks. These are the ones worth trying. */
const TICKS: readonly Command[] = [
  ['tick'],
  ['tick', 'left'],
  ['tick', 'right'],
  ['tick', 'down'],
  ['tick', 'jump'],
  ['tick', 'left', 'jump'],
  ['tick', 'right', 'jump'],
  ['tick', 'attack'],
  ['tick', 'left', 'attack'],
  ['tick', 'right', 'attack'],
  ['tick', 'left', 'roll'],
  ['tick', 'right', 'roll'],
];

const IN_HALL: readonly Command[] = [
  ['enter'],
  ['train'],
  ...WARE_IDS.map((ware): Command => ['buy', ware]),
  ...CURSE_IDS.map((curse): Command => ['cure', curse]),
];

function inRoom(state: State): Command[] {
  const skills = SKILL_BUTTONS.slice(0, skillsOf(state).length);
  return [
    ...TICKS,
    ...skills.map((button): Command => ['tick', button]),
    ...state.slots.map((_, index): Command => ['use', index + 1]),
    ['leave'],
  ];
}

export function legal(state: State): Command[] {
  const picks = state.cards.map((_, index): Command => ['pick', index + 1]);
  const candidates = state.phase === 'room' ? inRoom(state) : [...picks, ...IN_HALL];
  return accepted(state, candidates);
}
