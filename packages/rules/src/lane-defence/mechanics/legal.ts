import type { Command } from '../commands.ts';
import { TOWERS } from '../content/towers.ts';
import { tileKey } from '../queries/indexes.ts';
import { columnAt, LANE_NUMBERS, LAST_BUILDING_COLUMN } from '../state/field.ts';
import { type State, TOWER_KINDS } from '../state.ts';
import { accepted } from './turn.ts';

/** There can be nearly a thousand, so they are listed from the free tiles and not judged singly. */
function addBuilds({ scrap, towers, mobs }: State, commands: Command[]): void {
  const kinds = TOWER_KINDS.filter((kind) => TOWERS[kind].price <= scrap);
  if (kinds.length === 0) {
    return;
  }
  const taken = new Set([
    ...towers.map(({ column, lane }) => tileKey(column, lane)),
    ...mobs.map(({ x, lane }) => tileKey(columnAt(x), lane)),
  ]);
  for (const lane of LANE_NUMBERS) {
    for (let column = 1; column <= LAST_BUILDING_COLUMN; column += 1) {
      for (const kind of taken.has(tileKey(column, lane)) ? [] : kinds) {
        commands.push(['build', kind, column, lane]);
      }
    }
  }
}

export function legal(state: State): Command[] {
  if (state.phase !== 'playing') {
    return [];
  }
  const candidates: Command[] = [['tick'], ['call']];
  for (const { column, lane } of state.towers) {
    candidates.push(['upgrade', column, lane], ['repair', column, lane], ['sell', column, lane]);
  }
  const commands = accepted(state, candidates);
  addBuilds(state, commands);
  return commands;
}
