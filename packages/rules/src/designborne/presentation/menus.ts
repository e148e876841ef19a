import { type Choice, capitalised, type Intent, type Menu, play } from '@runelog/core';
import { directionTo, distance } from '../../shared/grid.ts';
import { inventoryOf, legalOffers, type Offer } from '../../shared/presentation/choices.ts';
import type { Command } from '../commands.ts';
import { ITEMS } from '../content/items.ts';
import { someItems, weaponName } from '../content/names.ts';
import { FOCUS, SKILLS } from '../content/player.ts';
import { skillCost, skillObstacle } from '../mechanics/skills.ts';
import { refusalOf } from '../mechanics/turn.ts';
import {
  carried,
  currentMap,
  enemiesAround,
  isBesideTraveller,
  kindsIn,
  pileAt,
} from '../queries.ts';
import type { ItemKind, State } from '../state.ts';
import { aimSlam, aimStab, targetInWords } from './aiming.ts';
import { enemyIcon, GROUND_LOOKS, itemIcon, TRAVELLER_ICON } from './looks.ts';
import { bestWeapon } from './tactics.ts';
import { tradeMenu } from './trade-menu.ts';
import { gateInWords, itemInWords, weaponInWords } from './wording.ts';

const ifLegal = legalOffers(refusalOf);

function itemOffer(state: State, item: ItemKind, label: string): Offer<State> {
  return { icon: itemIcon(item), label, detail: itemInWords(state, item) };
}

function takeChoices(state: State): Choice<State>[] {
  const pile = pileAt(state, state.player);
  return kindsIn(pile).map((item) => ({
    ...itemOffer(state, item, `Take ${someItems(item, ITEMS[item].isHeap ? pile[item] : 1)}`),
    intent: play(['take', item]),
  }));
}

function itemMenu(state: State, item: ItemKind): Menu<State> {
  const choices = [
    ...ifLegal(state, ['use', item], { key: 'u', label: 'Use' }),
    ...ifLegal(state, ['sell', item], { key: 's', label: `Sell for ${ITEMS[item].sell?.price}` }),
    ...ifLegal(state, ['drop', item], { key: 'd', label: 'Drop' }),
  ];
  return { kind: 'menu', title: ITEMS[item].name, text: itemInWords(state, item), choices };
}

export function inventoryMenu(state: State): Intent<State> {
  const choices = kindsIn(state.player.inventory).map((item) => {
    const price = ITEMS[item].sell?.price;
    return {
      ...itemOffer(state, item, capitalised(someItems(item, carried(state, item)))),
      value: price ? `${price} each` : '',
      intent: itemMenu(state, item),
    };
  });
  return inventoryOf({ text: 'With what the traveller pays.', choices });
}

function fightChoices(state: State): Choice<State>[] {
  const enemies = enemiesAround(state, state.player);
  const attacks = enemies.flatMap((enemy) => {
    const weapon = bestWeapon(state, enemy.hp);
    return ifLegal(state, ['attack', directionTo(state.player, enemy), weapon] as Command, {
      icon: enemyIcon(enemy.kind),
      label: `Attack ${targetInWords(state, enemy)}`,
      detail: `${weaponName(weapon)}: ${weaponInWords(state, weapon)}.`,
      cells: [enemy],
    });
  });
  const skills = (['stab', 'slam'] as const)
    .filter((skill) => enemies.length > 0 && !skillObstacle(state, skill))
    .map((skill) => ({
      icon: itemIcon(SKILLS[skill].weapon),
      label: SKILLS[skill].name,
      value: `${skillCost(state, skill)} stamina`,
      intent: (skill === 'stab' ? aimStab : aimSlam)(state),
    }));
  return [...attacks, ...skills];
}

function gateChoices(state: State): Choice<State>[] {
  const near = currentMap(state).gates.filter((gate) => distance(gate, state.player) <= 1);
  return near.map((gate) => ({
    icon: GROUND_LOOKS['='],
    label: `${gate.locked ? 'Unlock' : 'Enter'} the ${gateInWords(gate).replace(/^\w+ /, '')}`,
    intent: play([gate.locked ? 'unlock' : 'enter', directionTo(state.player, gate)]),
  }));
}

export function hereMenu(state: State): Menu<State> {
  const trade = { icon: TRAVELLER_ICON, label: 'Trade', intent: tradeMenu(state) };
  const uses = kindsIn(state.player.inventory).flatMap((item) => {
    const label = `Use ${someItems(item, ITEMS[item].isHeap ? carried(state, item) : 1)}`;
    return ifLegal(state, ['use', item], itemOffer(state, item, label));
  });
  const choices = [
    ...fightChoices(state),
    ...takeChoices(state),
    ...gateChoices(state),
    ...(isBesideTraveller(state) ? [trade] : []),
    ...ifLegal(state, ['drink'], { icon: GROUND_LOOKS['~'], label: 'Drink from the puddle' }),
    ...uses,
    ...ifLegal(state, ['focus'], {
      icon: itemIcon(SKILLS.focus.weapon),
      label: SKILLS.focus.name,
      value: `${skillCost(state, 'focus')} stamina`,
      detail: `+${FOCUS.bonusPercent}% Broadsword damage, and ${FOCUS.hitPercent}% to hit, for ${FOCUS.turns} turns. It stacks.`,
    }),
    ...ifLegal(state, ['wait'], { label: 'Wait a turn' }),
    ...ifLegal(state, ['retire'], { key: 'R', label: 'Retire, and win', colour: 'yellow' }),
  ];
  return { kind: 'menu', title: 'What you can do here', choices };
}
