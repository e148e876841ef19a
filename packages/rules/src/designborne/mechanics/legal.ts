import { DIRECTIONS, type Direction, directionTo, distance } from '../../shared/grid.ts';
import type { Command } from '../commands.ts';
import { currentMap, enemiesAround } from '../queries.ts';
import { ITEM_KINDS, type State, WEAPON_KINDS } from '../state.ts';
import { accepted } from './turn.ts';

const EVERYDAY_COMMANDS: readonly Command[] = [
  ...DIRECTIONS.map((direction): Command => ['move', direction]),
  ['wait'],
  ['focus'],
  ['drink'],
  ...ITEM_KINDS.flatMap((item): Command[] => [
    ['take', item],
    ['use', item],
    ['drop', item],
    ['buy', item],
    ['sell', item],
  ]),
  ['retire'],
];

function blowsToward(direction: Direction): Command[] {
  const attacks = WEAPON_KINDS.map((weapon): Command => ['attack', direction, weapon]);
  return [...attacks, ['stab', direction], ['slam', direction]];
}

export function legal(state: State): Command[] {
  const { player } = state;
  if (state.outcome !== 'playing') {
    return [];
  }
  // Only a neighbour can be the reason for a refusal, and there may be a crowd farther off.
  const neighbours = enemiesAround(state, player);
  const nearby = { ...state, enemies: Object.fromEntries(neighbours.entries()) };
  const blows = neighbours.flatMap((enemy) => blowsToward(directionTo(player, enemy) as Direction));
  const atGates = currentMap(state)
    .gates.filter((gate) => distance(player, gate) <= 1)
    .flatMap((gate): Command[] => [
      ['unlock', directionTo(player, gate)],
      ['enter', directionTo(player, gate)],
    ]);
  return accepted(nearby, [...blows, ...atGates, ...EVERYDAY_COMMANDS]);
}
