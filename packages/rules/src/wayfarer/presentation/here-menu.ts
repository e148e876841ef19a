import { type Choice, type Menu, play } from '@runelog/core';
import { bearing, distance } from '../../shared/grid.ts';
import type { Command } from '../commands.ts';
import { ENEMIES } from '../content/enemies.ts';
import { TERRAINS } from '../content/terrain.ts';
import { refusalOf } from '../mechanics/turn.ts';
import { actionOf, isAt, readyItems, visibleEnemies } from '../queries.ts';
import type { State } from '../state.ts';
import { useItem } from './aiming.ts';
import { inventoryMenu } from './inventory.ts';
import { loadoutsMenu } from './loadouts.ts';
import { enemyIcon, TEMPLE_ICON, terrainIcon } from './looks.ts';
import { enemyMenu, ifLegal } from './menus.ts';
import { canExplore, canRest, explore, rest } from './routines.ts';
import { ownedOffer } from './tooltip.ts';
import { healerMenu, shopMenu } from './town.ts';
import { travelMenu } from './travel.ts';
import { openMap } from './world-map.ts';

function placeChoices(state: State): Choice<State>[] {
  const { shop, healer } = state.world.town;
  const choices = ifLegal(state, ['depart'], { icon: TEMPLE_ICON, label: 'Go to the next world' });
  if (isAt(state, shop)) {
    const icon = terrainIcon(TERRAINS.shop);
    choices.push({ icon, label: 'Buy and sell', intent: shopMenu(state) });
  }
  if (isAt(state, healer)) {
    const icon = terrainIcon(TERRAINS.healer);
    choices.push({ icon, label: 'See the healer', intent: healerMenu(state) });
  }
  return choices;
}

export function hereMenu(state: State): Menu<State> {
  const { player } = state;
  const enemies = visibleEnemies(state).map((enemy) => ({
    icon: enemyIcon(enemy.kind),
    label: `${distance(player, enemy) > 1 ? 'Face' : 'Fight'} the ${ENEMIES[enemy.kind].name}...`,
    value: bearing(player, enemy),
    cells: [enemy],
    intent: enemyMenu(state, enemy),
  }));
  const uses = readyItems(state, player)
    .filter((item) => ['self', 'leap'].includes(actionOf(state, player, item).shape))
    .map((item) => {
      const { icon, label, detail } = ownedOffer(state, item);
      return { icon, label: `Use the ${label}`, detail, intent: useItem(state, item) };
    })
    .filter(
      ({ intent }) => intent.kind !== 'command' || !refusalOf(state, intent.command as Command),
    );
  const choices = [
    ...placeChoices(state),
    ...enemies,
    ...(canExplore(state) ? [{ key: 'o', label: 'Explore', intent: explore }] : []),
    ...(canRest(state) ? [{ key: 'R', label: 'Rest', intent: rest }] : []),
    ...uses,
    { key: 'i', label: 'Inventory', intent: inventoryMenu(state) },
    { key: 'v', label: 'Loadouts', intent: loadoutsMenu(state) },
    { key: 't', label: 'Travel to...', intent: travelMenu(state) },
    { key: 'm', label: 'World map', intent: openMap(state) },
    { key: '.', label: 'Wait a turn', intent: play(['wait']) },
  ];
  return { kind: 'menu', title: 'What you can do here', choices };
}
