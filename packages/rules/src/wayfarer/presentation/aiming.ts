import { type Cursor, type Intent, type Point, play, say, type Target } from '@runelog/core';
import { bearing, distance, neighbours } from '../../shared/grid.ts';
import { aimAt } from '../../shared/presentation/choices.ts';
import type { Command } from '../commands.ts';
import { ENEMIES } from '../content/enemies.ts';
import type { Action } from '../content/item-rows.ts';
import { ITEMS } from '../content/items.ts';
import { refusalOf } from '../mechanics/turn.ts';
import {
  actionOf,
  cellsHit,
  comboOn,
  cooldownLeft,
  expectedDamage,
  isAimed,
  isEnemy,
  isRemembered,
  isVisible,
  resistanceOf,
  targetsOf,
  visibleCells,
  visibleEnemies,
} from '../queries.ts';
import type { ActiveKind } from '../state/kinds.ts';
import type { Enemy, State } from '../state.ts';

/** One way to use an item, with the enemies in sight that it would hit. */
export interface Shot {
  readonly item: ActiveKind;
  readonly at: Point;
  readonly command: Command;
  readonly victims: readonly Enemy[];
}

function useAt({ player }: State, item: ActiveKind, { x, y }: Point): Command {
  return ['use', item, x - player.x, y - player.y];
}

/** A blast may do more, or reach farther, when it is aimed beside an enemy. */
function aimsFor(state: State, action: Action): Point[] {
  const enemies = visibleEnemies(state);
  const isBlast = action.shape === 'burst' || action.shape === 'cross';
  return isAimed(action)
    ? [...enemies, ...(isBlast ? enemies.flatMap(neighbours) : [])]
    : [state.player];
}

/** A legal shot for each group of enemies that one could hit: the largest, then the nearest. */
export function shotsWith(state: State, item: ActiveKind): Shot[] {
  const action = actionOf(state, state.player, item);
  const byVictims = new Map<string, Shot>();
  for (const { x, y } of aimsFor(state, action)) {
    const command = useAt(state, item, { x, y });
    const victims = targetsOf(state, state.player, action, { x, y })
      .filter(isEnemy)
      .filter((enemy) => isVisible(state, enemy));
    const group = victims.map(({ id }) => id).join();
    if (victims.length > 0 && !byVictims.has(group) && !refusalOf(state, command)) {
      byVictims.set(group, { item, at: { x, y }, command, victims });
    }
  }
  return [...byVictims.values()].sort((left, right) => right.victims.length - left.victims.length);
}

/** What a blow would do to one enemy, and why. */
export function forecast(state: State, means: ActiveKind | 'body', enemy: Enemy): string {
  const action = actionOf(state, state.player, means);
  if (action.damage === 0) {
    return action.inflicts?.status ?? 'no effect';
  }
  const damage = expectedDamage(state, state.player, enemy, action);
  const resistance = resistanceOf(enemy, action.element);
  const reasons = [
    comboOn(state, enemy, action)?.name,
    !enemy.hunting && 'ambush',
    resistance > 0 && `resists ${resistance}%`,
    resistance < 0 && `weak ${-resistance}%`,
    damage >= enemy.hp && 'kills',
  ].filter(Boolean);
  return `${damage} damage${reasons.length > 0 ? ` (${reasons.join(', ')})` : ''}`;
}

export function areaOf(state: State, { item, at }: Shot): Point[] {
  const cells = cellsHit(state, state.player, actionOf(state, state.player, item), at);
  return cells.filter((cell) => isRemembered(state, cell));
}

function targetOf(state: State, shot: Shot): Target<State> {
  const effects = shot.victims.map((enemy) => {
    const who = `${ENEMIES[enemy.kind].name} ${bearing(state.player, enemy)}, ${enemy.hp} HP`;
    return `${who}: ${forecast(state, shot.item, enemy)}.`;
  });
  const text = effects.join(' ');
  return { at: shot.at, area: areaOf(state, shot), text, intent: play(shot.command) };
}

function aimLeap(state: State, item: ActiveKind): Cursor<State> {
  const { x, y } = state.player;
  const refusalAt = (cell: Point): string | undefined => refusalOf(state, useAt(state, item, cell));
  const cells = [...visibleCells(state).values()].filter((cell) => !refusalAt(cell));
  const enemies = visibleEnemies(state);
  const safety = (cell: Point): number =>
    enemies.reduce((least, enemy) => Math.min(least, distance(cell, enemy)), state.world.width);
  return {
    kind: 'cursor',
    title: ITEMS[item].name,
    from: { x, y },
    stops: cells.toSorted((left, right) => safety(right) - safety(left)),
    inspect: (cell) =>
      refusalAt(cell)
        ? { text: 'Choose a marked cell. The next is the farthest from enemies.', cells }
        : {
            text: `Leap ${bearing({ x, y }, cell)}.`,
            cells,
            intent: play(useAt(state, item, cell)),
          },
  };
}

/** Uses an item at once if it acts on the player, and otherwise aims it. */
export function useItem(state: State, item: ActiveKind): Intent<State> {
  const { player } = state;
  const { name } = ITEMS[item];
  const { shape, range } = actionOf(state, player, item);
  const onSelf = useAt(state, item, player);
  if (shape === 'self') {
    return play(onSelf);
  }
  if (cooldownLeft(state, player, item) > 0) {
    return say(refusalOf(state, onSelf) ?? `The ${name} is not ready.`);
  }
  if (shape === 'leap') {
    return aimLeap(state, item);
  }
  const targets = shotsWith(state, item).map((shot) => targetOf(state, shot));
  return aimAt(name, player, targets, `No enemy is within the ${name}'s reach of ${range}.`);
}
