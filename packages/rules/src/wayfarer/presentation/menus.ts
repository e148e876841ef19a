// What can be done to an enemy and with a find, so that the mouse alone can play.
import { type Choice, type Menu, play, say } from '@runelog/core';
import { areAdjacent, directionTo } from '../../shared/grid.ts';
import { legalOffers } from '../../shared/presentation/choices.ts';
import type { Command } from '../commands.ts';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { refusalOf } from '../mechanics/turn.ts';
import {
  actionOf,
  expectedDamage,
  inLoadout,
  natureOf,
  readyItems,
  weaponAgainst,
} from '../queries.ts';
import type { Enemy, Loot, State } from '../state.ts';
import { areaOf, forecast, shotsWith } from './aiming.ts';
import { closeIn } from './fighting.ts';
import { aboutItem, lootInWords } from './item-words.ts';
import { LOADOUT_INDICES, loadoutInWords, loadoutName, slotsOf } from './loadouts.ts';
import { itemIcon } from './looks.ts';
import { travelTo } from './routines.ts';
import { newOffer } from './tooltip.ts';
import { conditionOf, defencesOf } from './wording.ts';

export const ifLegal = legalOffers<State, Command>(refusalOf);

function strikeChoices(state: State, enemy: Enemy): Choice<State>[] {
  const { player } = state;
  const shots = readyItems(state, player).flatMap(
    (item) => shotsWith(state, item).find(({ victims }) => victims.includes(enemy)) ?? [],
  );
  const uses = shots.map((shot) => ({
    icon: itemIcon(shot.item),
    label: `Use the ${ITEMS[shot.item].name}`,
    value: forecast(state, shot.item, enemy),
    cells: areaOf(state, shot),
    intent: play(shot.command),
  }));
  const direction = directionTo(player, enemy);
  if (direction === 'here' || !areAdjacent(player, enemy)) {
    return [...uses, { label: 'Step toward it', intent: closeIn(state, enemy) }];
  }
  const punch = { label: 'Punch', value: forecast(state, 'body', enemy) };
  const isUnarmed = weaponAgainst(state, player, enemy) === 'body';
  return [...uses, ...(isUnarmed ? ifLegal(state, ['attack', direction], punch) : [])];
}

/** Each other loadout, with the most that one of its items would do to the enemy. */
function switchChoices(state: State, enemy: Enemy): Choice<State>[] {
  return LOADOUT_INDICES.flatMap((index) => {
    const player = inLoadout(state.player, index);
    const harms = slotsOf(player).map((item) =>
      expectedDamage(state, player, enemy, actionOf(state, player, item)),
    );
    const offer = {
      label: `Switch to ${index + 1}: ${loadoutName(player, index)}`,
      value: `up to ${Math.max(...harms)} damage`,
      detail: loadoutInWords(player, index),
    };
    return harms.length > 0 ? ifLegal(state, ['switch', index + 1], offer) : [];
  });
}

export function enemyMenu(state: State, enemy: Enemy): Menu<State> {
  const gear = enemy.gear.map(({ kind, dropPercent }) => ({
    icon: itemIcon(kind),
    label: `Its ${ITEMS[kind].name}`,
    value: `drops ${dropPercent}%`,
    colour: 'grey' as const,
    detail: aboutItem(kind),
    intent: say<State>(`${ITEMS[kind].name}: ${aboutItem(kind)}`),
  }));
  return {
    kind: 'menu',
    title: `${ENEMIES[enemy.kind].name}, ${conditionOf(state, enemy)}`,
    text: `${natureOf(enemy).tip} ${defencesOf(enemy)}`,
    choices: [...strikeChoices(state, enemy), ...switchChoices(state, enemy), ...gear],
  };
}

export function lootMenu(state: State, loot: Loot): Menu<State> {
  const intent = travelTo(state, loot);
  const choices = loot.items.map(({ kind }) => ({ ...newOffer(state, kind), intent }));
  return { kind: 'menu', title: 'Go and pick up', text: `${lootInWords(loot)}.`, choices };
}
