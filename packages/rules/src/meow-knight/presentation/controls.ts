import {
  type Action,
  type Controls,
  capitalised,
  type HeldButton,
  type Inspection,
  type Intent,
  type Point,
  play,
  say,
  select,
} from '@runelog/core';
import { clamp, range } from '../../shared/numbers.ts';
import { widthOf } from '../../shared/presentation/art.ts';
import { when } from '../../shared/presentation/choices.ts';
import { MINI_BOSS_FLOORS, TOP_FLOOR } from '../content/floors.ts';
import { MOST_SLOTS } from '../content/shop.ts';
import { TOWER_ROOF } from '../content/sprites/hall.ts';
import { isInTutorial } from '../mechanics/hall.ts';
import { feeOf } from '../mechanics/shop.ts';
import { TERRAIN } from '../queries/terrain.ts';
import type { Button } from '../state/knight.ts';
import type { State } from '../state.ts';
import { cardAt, type Selection } from './cards.ts';
import { GROUND_LOOKS } from './ground.ts';
import { STALL_AT, STORY, TOWER_AT } from './hall.ts';
import { hints } from './hints.ts';
import { sheet, shop, warning } from './menus.ts';
import { lessonOf } from './tutorial.ts';
import { abilityInWords } from './wording.ts';

type Deed = Action<State, Selection>;

/** Long enough for a jump to reach its full height. */
const JUMP_TAP_TICKS = 12;

const GUIDE = [
  STORY,
  `An exit opens when every foe is dead, or on a floor of traps when you take the key. A boss holds each of floors ${MINI_BOSS_FLOORS.join(', ')} and ${TOP_FLOOR}, and all but the last leave you a choice of three abilities.`,
  'A foe that is about to attack flashes under a yellow !, and pink dashes mark where it will strike. Nothing hurts you in a roll, or while you blink after a hit.',
  'When you fall you keep your gold, upgrades and items, but lose your abilities. You gain a curse, and the entrance fee rises. If you cannot pay it, you give what you have.',
  'In a browser you run while you hold the key, and a tap makes a short jump. Most terminals do not report that a key was let go: there you run until you press the other way or Down, and every jump has its full height.',
  'In line mode the buttons are left, right, down, jump, attack (a slash), roll and skill1 to skill3, as in "hold right attack 9".',
];

const isInHall = ({ phase }: State): boolean => phase === 'hall';
const isInRoom = ({ phase }: State): boolean => phase === 'room';

const held: Readonly<Record<Button, HeldButton<State>>> = {
  left: {
    keys: ['left', 'a'],
    label: 'Run left',
    pad: 'left',
    tap: 'latches',
    steers: { x: -1, y: 0 },
  },
  right: {
    keys: ['right', 'd'],
    label: 'Run right',
    pad: 'right',
    tap: 'latches',
    steers: { x: 1, y: 0 },
  },
  down: {
    keys: ['down', 's'],
    label: 'Stop, or drop through a ledge',
    caption: when('stop', isInRoom),
    tap: 'unlatches',
    pad: 'down',
  },
  jump: {
    keys: ['space', 'up', 'w', 'z'],
    label: 'Jump',
    caption: when('jump', isInRoom),
    tap: JUMP_TAP_TICKS,
    pad: 'a',
  },
  attack: { keys: ['x', 'j'], label: 'Slash', pad: 'x', caption: when('slash', isInRoom) },
  roll: { keys: ['c', 'k'], label: 'Roll', pad: 'b', caption: when('roll', isInRoom) },
  skill1: { keys: ['v', 'u'], label: 'Use your first skill', pad: 'lb' },
  skill2: { keys: ['b', 'i'], label: 'Use your second skill', pad: 'rb' },
  skill3: { keys: ['n', 'o'], label: 'Use your third skill', pad: 'rt' },
};

function using(index: number): [name: string, action: Deed] {
  const slot = index + 1;
  const label = `Use the item in slot ${slot}`;
  return [`slot${slot}`, { keys: [`${slot}`], label, intent: () => play(['use', slot]) }];
}

const actions: Readonly<Record<string, Deed>> = {
  choose: {
    keys: ['enter'],
    label: 'Open the shop, or take the chosen card',
    button(state, selection) {
      const ability = state.cards[selection];
      return ability ? `Learn ${capitalised(ability)}` : when('Shop', isInHall)(state);
    },
    intent(state, selection) {
      if (state.phase === 'cards') {
        return play(['pick', selection + 1]);
      }
      return isInHall(state) ? shop(state) : say('The shop is in the hall.');
    },
  },
  enter: {
    keys: ['e'],
    label: 'Enter the tower',
    button: (state) => when(`Climb for ${feeOf(state)} gold`, isInHall)(state),
    intent: () => play(['enter']),
  },
  tutorial: {
    keys: ['t'],
    label: 'Take the tutorial, or skip it',
    button: when('Tutorial', isInHall),
    caption: when('skip', isInTutorial),
    intent: (state) => play([isInTutorial(state) ? 'leave' : 'train']),
  },
  sheet: {
    keys: ['tab'],
    label: 'Your abilities, curses and upgrades',
    button: when('Knight', isInHall),
    caption: when('knight', (state) => !isInHall(state)),
    intent: sheet,
  },
  ...Object.fromEntries(range(MOST_SLOTS).map(using)),
};

function direction({ cards }: State, { x }: Point, selection: Selection): Intent<State> {
  const index = clamp(selection + x, 0, cards.length - 1);
  const ability = cards[index];
  return select(index, ability ? abilityInWords(ability) : 'There are no cards to choose from.');
}

function pointInHall(state: State, { x, y }: Point): Inspection<State> | undefined {
  if (x >= TOWER_AT.x && x < TOWER_AT.x + widthOf(TOWER_ROOF)) {
    return { text: `Enter the tower for ${feeOf(state)} gold.`, intent: play(['enter']) };
  }
  return x >= STALL_AT.x && y >= STALL_AT.y
    ? { text: 'The shop.', intent: shop(state) }
    : undefined;
}

function point(state: State, cell: Point): Inspection<State> | undefined {
  const index = cardAt(state, cell) ?? -1;
  const ability = state.cards[index];
  if (ability) {
    return { text: abilityInWords(ability), selection: index, intent: play(['pick', index + 1]) };
  }
  return isInHall(state) ? pointInHall(state, cell) : undefined;
}

export const controls: Controls<State, Selection> = {
  actions,
  held,
  stage: (state) => `${state.phase} ${state.floor} ${lessonOf(state)?.[0] ?? ''}`,
  select: ({ phase }, previous) => (phase === 'cards' ? (previous ?? 0) : 0),
  direction,
  point,
  warning,
  hints,
  guide: GUIDE,
  legend: [
    { icon: GROUND_LOOKS[TERRAIN.ledge][0], label: 'ledge' },
    { icon: GROUND_LOOKS[TERRAIN.sand][0], label: 'sand, which falls' },
    { icon: GROUND_LOOKS[TERRAIN.ice][0], label: 'ice' },
    { icon: GROUND_LOOKS[TERRAIN.sticky][0], label: 'sticky floor' },
    { icon: GROUND_LOOKS[TERRAIN.spike][0], label: 'spikes' },
    { icon: { glyph: '!', colour: 'yellow' }, label: 'about to attack' },
    {
      icon: { glyph: 'x', colour: 'pink', pixels: ['pink', undefined] },
      label: 'where it strikes',
    },
    { icon: { glyph: '+', colour: 'cyan', pixels: [undefined, 'cyan'] }, label: 'waiting bullet' },
    { icon: { glyph: '$', colour: 'yellow' }, label: 'gold' },
  ],
};
