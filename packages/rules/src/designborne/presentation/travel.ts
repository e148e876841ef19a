import { type Choice, type Cursor, counted, type Intent, say } from '@runelog/core';
import { nearestFirst } from '../../shared/grid.ts';
import { enemiesOn } from '../queries.ts';
import type { State } from '../state.ts';
import { type Landmark, landmarks } from './landmarks.ts';
import { routeTo } from './routes.ts';
import { NO_WAY, travelTo } from './routines.ts';
import { cellInWords } from './wording.ts';

function destination(state: State, landmark: Landmark): Choice<State> {
  const way = routeTo(state, landmark);
  return {
    icon: landmark.icon,
    label: landmark.name,
    value: way ? counted(way.length, 'move') : 'no way',
    cells: [...(way ?? []), landmark],
    intent: way ? travelTo(state, landmark) : say(NO_WAY),
  };
}

export function travelMenu(state: State): Intent<State> {
  const choices = landmarks(state).map((landmark) => destination(state, landmark));
  const anywhere = { key: 'x', label: 'A cell of your choice', intent: lookAround(state) };
  return { kind: 'menu', title: 'Travel to', choices: [...choices, anywhere] };
}

export function lookAround(state: State): Cursor<State> {
  const { player } = state;
  const sights = [...enemiesOn(state), ...landmarks(state)];
  return {
    kind: 'cursor',
    title: 'Look',
    from: { x: player.x, y: player.y },
    stops: nearestFirst(player, sights).map(({ x, y }) => ({ x, y })),
    inspect(cell) {
      const way = routeTo(state, cell);
      const text = cellInWords(state, cell);
      return way?.length ? { text, cells: way, intent: travelTo(state, cell) } : { text };
    },
  };
}
