import { type Action, type Controls, play, say } from '@runelog/core';
import { TOWERS } from '../content/towers.ts';
import { callReward } from '../queries.ts';
import { STATUS_IDS, type State, TOWER_KINDS, type TowerKind } from '../state.ts';
import { mobCards } from './cards.ts';
import { FULL_BAR } from './health-bar.ts';
import { hints } from './hints.ts';
import { choose, confirm, pick, SERVICES, type ServiceVerb, serve } from './intents.ts';
import { SHOT_LOOKS, STATUS_LOOKS } from './looks.ts';
import { point } from './point.ts';
import { moved, nextTower, reselect, type Selection, towerOn } from './selection.ts';

type Deed = Action<State, Selection>;

const GUIDE = [
  'Mobs enter at the right and walk to your base at the left. Kill every mob of the last wave before the base falls. Columns count from 1 at the base, and lanes from 1 at the top.',
  'Towers cost scrap, which kills, income towers and calling a wave early bring. They shoot to the right, over the ground that lights up at the cursor. Building, upgrading, repairing and selling all work while the clock is stopped.',
  'Mobs shoot at towers, and step around one in their way if a lane beside it is free. Each kind takes more from some projectiles than from others, as its card shows.',
  ...TOWER_KINDS.map((kind) => `${TOWERS[kind].name}: ${TOWERS[kind].description}`),
  'With the mouse, click a tower in the list and then a tile to build it there. A click on a standing tower offers to upgrade, repair or sell it.',
];

function service(verb: ServiceVerb): Deed {
  const { key, label, price } = SERVICES[verb];
  return {
    keys: [key],
    label: `${label} this tower`,
    button(state, selection) {
      const tower = towerOn(state, selection);
      const scrap = tower && price(tower);
      return scrap === undefined ? undefined : `${label} ${scrap}`;
    },
    intent: (state, selection) => serve(state, selection, verb),
  };
}

function picking(kind: TowerKind, index: number): [name: string, action: Deed] {
  const action: Deed = {
    keys: [`${index + 1}`],
    label: `Choose the ${TOWERS[kind].name.toLowerCase()} tower`,
    intent: (state, selection) => pick(state, selection, kind),
  };
  return [kind, action];
}

// Buttons that come and go are listed first, so that the others stay put under the mouse.
const actions: Readonly<Record<string, Deed>> = {
  build: {
    keys: ['enter'],
    label: "Build, or open a tower's menu",
    button(state, selection) {
      const { name, price } = TOWERS[selection.kind];
      return towerOn(state, selection) ? undefined : `Build ${name} ${price}`;
    },
    intent: confirm,
  },
  repair: service('repair'),
  upgrade: service('upgrade'),
  sell: service('sell'),
  mobs: {
    keys: ['m'],
    label: 'The card of each kind of mob',
    // A tower's three buttons leave no room for this one.
    button: (state, selection) => (towerOn(state, selection) ? undefined : 'Mobs'),
    caption: (state, selection) => towerOn(state, selection) && 'mobs',
    intent: mobCards,
  },
  call: {
    keys: ['w'],
    label: 'Call the next wave early',
    button: (state) => state.next && `Call ${`+${callReward(state)}`.padStart(3)}`,
    intent: () => play(['call']),
  },
  next: {
    keys: ['tab'],
    label: 'Go to the next tower',
    caption: ({ towers }) => (towers.length > 0 ? 'next tower' : undefined),
    intent(state, selection) {
      const tower = nextTower(state, selection);
      return tower
        ? choose(state, { ...selection, column: tower.column, lane: tower.lane })
        : say('You have no towers.');
    },
  },
  ...Object.fromEntries(TOWER_KINDS.map(picking)),
};

export const controls: Controls<State, Selection> = {
  actions,
  select: reselect,
  direction: (state, direction, selection) => choose(state, moved(selection, direction)),
  point,
  hints,
  guide: GUIDE,
  legend: [
    { icon: FULL_BAR, label: 'health' },
    { icon: { glyph: '<', colour: 'orange' }, label: 'mobs to come, at right' },
    { icon: { glyph: '!', colour: 'red' }, label: "the boss's lane" },
    { icon: { glyph: '2', colour: 'yellow' }, label: "a tower's rank" },
    ...STATUS_IDS.map((id) => STATUS_LOOKS[id]).map((icon) => ({ icon, label: icon.adjective })),
    ...Object.entries(SHOT_LOOKS).map(([label, icon]) => ({ icon, label })),
  ],
};
