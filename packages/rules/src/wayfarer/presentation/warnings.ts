import { counted, type Point } from '@runelog/core';
import { toward } from '../../shared/grid.ts';
import { sum } from '../../shared/numbers.ts';
import type { Command } from '../commands.ts';
import { ITEMS } from '../content/items.ts';
import { themeAt } from '../content/worlds.ts';
import { refusalOf } from '../mechanics/turn.ts';
import { actionOf, expectedDamage, isInside, isThreatened, isVisible } from '../queries.ts';
import type { State } from '../state.ts';
import { spareItems } from './inventory.ts';
import { knownLoot } from './landmarks.ts';
import { theEnemy, threatsOn } from './wording.ts';

/** What the enemies in sight have announced for the cell, as soon as the player has acted. */
function damageDueOn(state: State, cell: Point): number {
  const blows = threatsOn(state, cell).map((enemy) => {
    const { threat } = enemy;
    return threat && threat.landsOn <= state.turn && isVisible(state, enemy)
      ? expectedDamage(state, enemy, state.player, actionOf(state, enemy, threat.item))
      : 0;
  });
  return sum(blows);
}

function stayingWarning(state: State): string | undefined {
  const damage = damageDueOn(state, state.player);
  return damage >= state.player.hp
    ? `A blow of ${damage} is about to fall here, and you have ${state.player.hp} HP. Stay?`
    : undefined;
}

function stepWarning(state: State, cell: Point): string | undefined {
  const { player, world } = state;
  const damage = damageDueOn(state, cell);
  if (damage >= player.hp || (damage > 0 && !isThreatened(state, player))) {
    return `A blow of ${damage} is about to fall there, and you have ${player.hp} HP. Step in?`;
  }
  const isEntering = isInside(world.temple, cell) && !isInside(world.temple, player);
  const isUnready = player.hp * 4 < player.maxHp * 3;
  return isEntering && isUnready && !state.templeWon
    ? `You have ${player.hp}/${player.maxHp} HP, and ${theEnemy(themeAt(world.depth).boss)} waits inside. Go in?`
    : undefined;
}

function departureWarning(state: State): string {
  const finds = knownLoot(state, state.world.width).length;
  const reminder = finds > 0 ? `, and you are leaving ${counted(finds, 'find')} behind` : '';
  return `There is no way back to ${state.world.name}${reminder}. Depart?`;
}

/** A question to ask before a command that cannot be undone and is easily regretted. */
export function warning(state: State, command: Command): string | undefined {
  if (refusalOf(state, command)) {
    return undefined;
  }
  switch (command[0]) {
    case 'move':
      return stepWarning(state, toward(state.player, command[1]));
    case 'wait':
    case 'attack':
    case 'switch':
      return stayingWarning(state);
    case 'sell':
      return spareItems(state.player).includes(command[1])
        ? undefined
        : `The ${ITEMS[command[1]].name} is in a loadout. Sell it?`;
    case 'depart':
      return departureWarning(state);
    default:
      return undefined;
  }
}
