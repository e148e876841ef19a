import type { BotDice, Point, Strategy } from '@runelog/core';
import { areAdjacent, neighbours } from '../../shared/grid.ts';
import type { Command } from '../commands.ts';
import { routeTo } from '../queries/routes.ts';
import { canStepOn, curableHp, isBoss, isHunted, isInTown, visibleEnemies } from '../queries.ts';
import type { Enemy, State } from '../state.ts';
import { type Arrival, chooseRoute, deedHere } from './errands.ts';
import { dodge, fight, moveTo } from './fighting.ts';
import { refit } from './outfitting.ts';

/** A way through the unknown is planned again after this many steps. */
const STEPS_PER_PLAN = 24;
/** It gives up on foes that it has not hurt for this long, for as long again. */
const PATIENCE_TURNS = 25;
/** Two foes that take turns to threaten could keep it dodging for ever. */
const MOST_DODGES_WITHOUT_A_BLOW = 40;

function approach(state: State, [nearest]: readonly Enemy[]): Command | undefined {
  if (!nearest || isInTown(state, state.player)) {
    return undefined;
  }
  const [cell] = routeTo(state, nearest) ?? [];
  const isMarked = (each: Point): boolean =>
    Boolean(nearest.threat?.cells.some(({ x, y }) => x === each.x && y === each.y));
  if (!cell || isInTown(state, cell)) {
    return undefined;
  }
  return canStepOn(state, state.player, cell) && !isMarked(cell) ? moveTo(state, cell) : ['wait'];
}

function prepare(state: State): Command | undefined {
  if (isHunted(state)) {
    return undefined;
  }
  return deedHere(state) ?? refit(state) ?? (curableHp(state.player) > 5 ? ['wait'] : undefined);
}

/** Plays to win, on what a player can see and remember. It can take over from any state. */
export function hero(dice: BotDice): Strategy<State> {
  let arrival: Arrival | undefined;
  let route: Point[] = [];
  let progress = { turn: 0, damageDealt: -1 };
  let dodges = 0;

  function walk(state: State): Command {
    const { player, world, turn, tally } = state;
    if (arrival?.depth !== world.depth) {
      arrival = { depth: world.depth, turn, shrines: tally.shrines };
    }
    const isOpen = (cell?: Point): cell is Point =>
      cell !== undefined && areAdjacent(player, cell) && canStepOn(state, player, cell);
    if (!isOpen(route[0])) {
      route = chooseRoute(state, arrival)?.slice(0, STEPS_PER_PLAN) ?? [];
    }
    const next = route.shift();
    const cell = isOpen(next) ? next : dice.pick(neighbours(player).filter(isOpen));
    return cell ? moveTo(state, cell) : ['wait'];
  }

  function engage(state: State): Command | undefined {
    const { turn, tally } = state;
    const foes = visibleEnemies(state).filter(
      (foe) => foe.hunting || !isBoss(foe) || areAdjacent(foe, state.player),
    );
    if (tally.damageDealt !== progress.damageDealt) {
      dodges = 0;
    }
    if (tally.damageDealt !== progress.damageDealt || turn - progress.turn > 2 * PATIENCE_TURNS) {
      progress = { turn, damageDealt: tally.damageDealt };
    }
    const isPatient = turn - progress.turn <= PATIENCE_TURNS;
    const sidestep = dodges < MOST_DODGES_WITHOUT_A_BLOW ? dodge(state, foes) : undefined;
    dodges += sidestep ? 1 : 0;
    return sidestep ?? fight(state, foes) ?? (isPatient ? approach(state, foes) : undefined);
  }

  return (state) => {
    const command = prepare(state) ?? engage(state);
    if (command) {
      route = [];
    }
    return command ?? walk(state);
  };
}
