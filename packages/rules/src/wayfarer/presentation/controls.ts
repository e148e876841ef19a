import { type Action, type Controls, type Intent, type Point, play, say } from '@runelog/core';
import { directionTo, OFFSETS } from '../../shared/grid.ts';
import { usualActions, when } from '../../shared/presentation/choices.ts';
import type { Command } from '../commands.ts';
import { visibleEnemies } from '../queries.ts';
import type { State } from '../state.ts';
import { useItem } from './aiming.ts';
import { fight } from './fighting.ts';
import { GUIDE, legend } from './help.ts';
import { hereMenu } from './here-menu.ts';
import { hints } from './hints.ts';
import { inventoryMenu } from './inventory.ts';
import { townLandmark } from './landmarks.ts';
import { loadoutAction, loadoutsMenu, slotAction, slotsOf } from './loadouts.ts';
import { bump, point } from './pointing.ts';
import { canExplore, canRest, explore, rest, travelTo } from './routines.ts';
import { goToTemple, lookAround, travelMenu } from './travel.ts';
import { understand } from './understand.ts';
import { warning } from './warnings.ts';
import {
  closeMap,
  moveCursor,
  nextPlace,
  openMap,
  pointOnMap,
  type Selection,
} from './world-map.ts';

/** They lie under the left hand, with the loadouts in the row above the items. */
const SLOT_KEYS = [...'asdfgASDFG'];
const LOADOUT_KEYS = [...'wer'];

function slot(key: string, index: number): [string, Action<State>] {
  const intent = (state: State): Intent<State> => {
    const item = slotsOf(state.player)[index];
    return item ? useItem(state, item) : say(`This loadout has no active item ${index + 1}.`);
  };
  return [slotAction(index), { keys: [key], label: `Use active item ${index + 1}`, intent }];
}

function loadout(key: string, index: number): [string, Action<State>] {
  const intent = (): Intent<State> => play(['switch', index + 1]);
  return [loadoutAction(index), { keys: [key], label: `Switch to loadout ${index + 1}`, intent }];
}

const usual = usualActions<State>({
  here: hereMenu,
  travel: travelMenu,
  inventory: inventoryMenu,
  look: lookAround,
});

/** In the order of the key bar, which drops from the end when it is full. */
const onBoard: Record<string, Action<State>> = {
  here: usual.here,
  fight: {
    keys: ['tab'],
    label: 'Fight the nearest enemy',
    caption: when('fight', (state) => visibleEnemies(state).length > 0),
    intent: fight,
  },
  explore: {
    keys: ['o'],
    label: 'Explore, and gather loot',
    caption: when('explore', canExplore),
    intent: () => explore,
  },
  inventory: usual.inventory,
  rest: {
    keys: ['R'],
    label: 'Rest',
    caption: when('rest', canRest),
    intent: () => rest,
  },
  look: usual.look,
  map: { keys: ['m'], label: 'World map', caption: () => 'map', intent: openMap },
  travel: usual.travel,
  loadouts: { keys: ['v'], label: 'Compare loadouts', intent: loadoutsMenu },
  town: {
    keys: ['T', '<'],
    label: 'Go to town',
    intent: (state) => travelTo(state, townLandmark(state)),
  },
  temple: { keys: ['>'], label: 'Go to the temple, or onward', intent: goToTemple },
  wait: usual.wait,
  ...Object.fromEntries([...LOADOUT_KEYS.map(loadout), ...SLOT_KEYS.map(slot)]),
};

interface MapAction {
  readonly caption?: string;
  intent(state: State, cursor: Point): Intent<State>;
}

/** What keys do while the world map is open. Any other closes it. */
const ON_MAP: Readonly<Record<string, MapAction>> = {
  here: { caption: 'go there', intent: (state, cursor) => pointOnMap(state, cursor).intent },
  fight: { caption: 'next place', intent: nextPlace },
  map: { caption: 'close', intent: () => closeMap },
};

function withMap(action: Action<State>, onMap: MapAction | undefined): Action<State, Selection> {
  return {
    ...action,
    caption: (state, cursor) => (cursor ? onMap?.caption : action.caption?.(state, cursor)),
    intent: (state, cursor) =>
      cursor ? (onMap?.intent(state, cursor) ?? closeMap) : action.intent(state, cursor),
  };
}

const actions = Object.entries(onBoard).map(([name, each]) => [name, withMap(each, ON_MAP[name])]);

export const controls: Controls<State, Selection> = {
  actions: {
    ...Object.fromEntries(actions),
    back: {
      keys: ['escape'],
      label: 'Close the world map',
      button: (_state, cursor) => cursor && 'Close',
      intent: () => closeMap,
    },
  },
  // Any step closes the map.
  select: () => undefined,
  direction: (state, offset, cursor) =>
    cursor ? moveCursor(state, cursor, offset) : bump(state, directionTo(OFFSETS.here, offset)),
  point: (state, cell, cursor) => (cursor ? pointOnMap(state, cell) : point(state, cell)),
  warning: (state, command) => warning(state, command as Command),
  understand,
  hints,
  guide: GUIDE,
  // Its icons take milliseconds to make, which loading the game should not wait for.
  get legend() {
    return legend();
  },
};
