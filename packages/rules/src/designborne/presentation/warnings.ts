import { counted } from '@runelog/core';
import { toward } from '../../shared/grid.ts';
import type { Command } from '../commands.ts';
import { ITEMS } from '../content/items.ts';
import { SPLASH_DAMAGE } from '../mechanics/skills.ts';
import { refusalOf } from '../mechanics/turn.ts';
import { carried, currentMap, gateAt, groundAt } from '../queries.ts';
import { GROUND, type ItemKind, pileKey, type State } from '../state.ts';
import { bestWeapon } from './tactics.ts';

function wasteWarning({ player }: State, item: ItemKind): string | undefined {
  const { name, use } = ITEMS[item];
  const isWasted =
    (use?.hpPercent && player.hp === player.maxHp) ||
    (use?.staminaPercent && player.stamina === player.maxStamina);
  return isWasted ? `The ${name} would be wasted now. Use it anyway?` : undefined;
}

function bossRoomWarning(state: State): string {
  const { hp, maxHp } = state.player;
  const vials = counted(carried(state, 'vial'), ITEMS.vial.name);
  const advice = carried(state, 'vial') < 20 ? '; the well prepared bring twenty or more' : '';
  return `Abxervyer waits beyond, and there is no way out while it lives. You have ${hp}/${maxHp} HP and ${vials}${advice}. Go in?`;
}

function retirementWarning(state: State): string {
  const { bossFell, maps } = state;
  const prize = bossFell && maps.bossRoom.items[pileKey(bossFell)]?.runes;
  const reminder = prize ? `${prize} runes still lie on the gate where Abxervyer fell. ` : '';
  return `${reminder}Retiring wins the game and ends this run. Retire?`;
}

/** A question to ask before a command that cannot be undone and is easily regretted. */
export function warning(state: State, command: Command): string | undefined {
  const { player } = state;
  if (refusalOf(state, command)) {
    return undefined;
  }
  switch (command[0]) {
    case 'move':
      return groundAt(currentMap(state), toward(player, command[1])) === GROUND.void
        ? 'That is the Void, and it will kill you. Step in?'
        : undefined;
    case 'enter': {
      const gate = gateAt(currentMap(state), toward(player, command[1]));
      return gate?.to.map === 'bossRoom' && !state.bossFell ? bossRoomWarning(state) : undefined;
    }
    case 'slam':
      return player.hp <= SPLASH_DAMAGE
        ? `The shock of a hit deals you ${SPLASH_DAMAGE}, and you have ${player.hp} HP. Slam anyway?`
        : undefined;
    case 'use':
      return wasteWarning(state, command[1]);
    case 'sell':
      return command[1] === bestWeapon(state) && carried(state, command[1]) === 1
        ? `The ${ITEMS[command[1]].name} is your best weapon. Sell it?`
        : undefined;
    case 'retire':
      return retirementWarning(state);
    default:
      return undefined;
  }
}
